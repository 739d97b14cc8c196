import PosternFormats

/// The file that `--body-file` names.
enum BodyFile {
    private static let megabyteLimit: Int = 64

    /// - Parameter path: `-` means standard input.
    static func text(atPath path: String) throws -> String {
        let next = try TextFile(path: path == "-" ? "/dev/stdin" : path).source()
        var bytes: [UInt8] = []
        while case let piece = try next(), !piece.isEmpty {
            bytes += piece
            guard bytes.count <= megabyteLimit << 20 else {
                throw Failure(
                    "\(path) is longer than a post may be, which is \(megabyteLimit) MB. Nothing was changed.")
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
