extension TextFile {
    public struct TooLong: Error, CustomStringConvertible {
        let path: String

        public var description: String {
            "\(path) is longer than a text may be, which is \(TextFile.megabyteLimit) MB."
        }
    }

    private static let megabyteLimit: Int = 64

    /// The whole file, to be the text of one item.
    public func body() throws -> String {
        let next = source()
        var bytes: [UInt8] = []
        while case let piece = try next(), !piece.isEmpty {
            bytes += piece
            guard bytes.count <= Self.megabyteLimit << 20 else { throw TooLong(path: path) }
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
