import PosternModel
import PosternText

extension Document {
    /// Keeps every line as it is, and makes links of web addresses.
    init(plainText: String) {
        let bytes = plainText.bytesWithLineFeeds
        let feed = UInt8(ascii: "\n")
        var blocks: [Block] = []
        var start = 0
        while start < bytes.count {
            var end = start + 1
            while end < bytes.count, !(bytes[end] == feed && (end + 1 == bytes.count || bytes[end + 1] == feed)) {
                end += 1
            }
            blocks.append(Block(.text(Run.linkingAddresses(in: bytes[start..<end]))))
            start = end + 2
        }
        self.init(blocks: blocks)
    }
}

extension Document.Run {
    private static let schemes = ["http://", "https://"].map { Array($0.utf8) }
    private static let delimiters = Set("<>\"“”‘’«»、。，（）「」".unicodeScalars)

    /// The text as runs, of which each web address is a link.
    static func linkingAddresses(in bytes: ArraySlice<UInt8>, traits: Document.Traits = []) -> [Self] {
        var runs: [Self] = []
        var start = bytes.startIndex
        var offset = start
        while let found = bytes[offset...].firstIndex(of: UInt8(ascii: "h")) {
            offset = found + 1
            guard let scheme = schemes.first(where: bytes[found...].starts) else { continue }
            let address = address(startingWith: bytes[found...])
            guard address.utf8.count > scheme.count else { continue }
            runs.append(Self(String(decoding: bytes[start..<found], as: UTF8.self), traits: traits))
            runs.append(Self(address, traits: traits, link: address))
            start = found + address.utf8.count
            offset = start
        }
        runs.append(Self(String(decoding: bytes[start...], as: UTF8.self), traits: traits))
        return runs.filter { !$0.text.isEmpty }
    }

    /// Leaves out the punctuation of the sentence around it, but not a bracket that the address itself opened.
    private static func address(startingWith bytes: ArraySlice<UInt8>) -> String {
        var scalars = String.UnicodeScalarView()
        var openBrackets = 0
        var rest = bytes.makeIterator()
        var decoder = UTF8()
        while case .scalarValue(let scalar) = decoder.decode(&rest) {
            if scalar == "(" || scalar == "[" { openBrackets += 1 }
            if scalar == ")" || scalar == "]" { openBrackets -= 1 }
            if openBrackets < 0 || scalar.isTerminalControl || scalar.properties.isWhitespace { break }
            if delimiters.contains(scalar) { break }
            scalars.append(scalar)
        }
        while let last = scalars.last, ".,;:!?'*".unicodeScalars.contains(last) { scalars.removeLast() }
        return String(scalars)
    }
}

extension String {
    /// The UTF-8, with every kind of line ending made a line feed.
    var bytesWithLineFeeds: [UInt8] {
        var bytes = Array(utf8)
        guard bytes.contains(0x0D) else { return bytes }
        var previous: UInt8 = 0
        bytes = bytes.compactMap { byte in
            defer { previous = byte }
            return byte == 0x0A && previous == 0x0D ? nil : byte == 0x0D ? 0x0A : byte
        }
        return bytes
    }
}
