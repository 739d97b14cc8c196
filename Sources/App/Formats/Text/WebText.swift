/// Decodes a page or a feed. Its reader cannot correct it, so a wrong byte costs one character and never the text.
public enum WebText {
    private static let pieceSize: Int = 4096

    /// Names that the web uses for an encoding which holds more than `iconv`'s of that name.
    private static let supersets: [String: String] = [
        "iso-8859-1": TextEncoding.windows1252, "latin1": TextEncoding.windows1252,
        "us-ascii": TextEncoding.windows1252, "windows-1252": TextEncoding.windows1252,
        "iso-8859-9": "Windows-1254", "iso-8859-8-i": "ISO-8859-8", "gb2312": "GB18030", "gbk": "GB18030",
        "shift_jis": "CP932", "x-sjis": "CP932", "euc-kr": "CP949", "ks_c_5601-1987": "CP949", "big5": "BIG5-HKSCS",
    ]

    private static let upperHalfOfWindows1252: [Unicode.Scalar] = (0x80...0xFF).map { (byte: UInt8) in
        let text = decode([byte], from: TextEncoding.windows1252) ?? []
        return String(decoding: text, as: UTF8.self).unicodeScalars.first ?? "\u{FFFD}"
    }

    /// Valid UTF-8, without a byte order mark.
    /// - Parameter names: The encodings that the server and the text name, the more trusted first.
    public static func utf8(from bytes: [UInt8], names: [String]) -> [UInt8] {
        if let evident = TextEncoding.evident(in: bytes) {
            let text = evident == TextEncoding.utf8 ? mendingUTF8(bytes) : decode(bytes, from: evident) ?? []
            return text.starts(with: TextEncoding.utf8Mark) ? Array(text.dropFirst(3)) : text
        }
        let encodings = names.map { $0.lowercased() }.map { supersets[$0] ?? $0 }
        if encodings.contains(where: { $0.hasPrefix("utf") }), isUTF8(bytes) { return bytes }
        // Servers name UTF-8 and Latin-1 by default, so any other name says more.
        for encoding in encodings where !encoding.hasPrefix("utf") && encoding != TextEncoding.windows1252 {
            if let text = decode(bytes, from: encoding) { return text }
        }
        return mendingUTF8(bytes)
    }

    /// The character that a byte stands for in Windows-1252.
    private static func windows1252(_ byte: UInt8) -> Unicode.Scalar {
        byte < 0x80 ? Unicode.Scalar(byte) : upperHalfOfWindows1252[Int(byte - 0x80)]
    }

    private static func isUTF8(_ bytes: [UInt8]) -> Bool { String(validating: bytes, as: UTF8.self) != nil }

    /// Keeps what is UTF-8, and reads every other byte as Windows-1252.
    private static func mendingUTF8(_ bytes: [UInt8]) -> [UInt8] {
        if isUTF8(bytes) { return bytes }
        var text: [UInt8] = []
        var rest = bytes.makeIterator()
        var parser = UTF8.ForwardParser()
        var offset = 0
        while true {
            switch parser.parseScalar(from: &rest) {
            case .valid(let encoded):
                text += encoded
                offset += encoded.count
            case .error(let length):
                for byte in bytes[offset...].prefix(length) { text += windows1252(byte).utf8 }
                offset += length
            case .emptyInput:
                return text
            }
        }
    }

    /// Nil if there is no such encoding.
    private static func decode(_ bytes: [UInt8], from encoding: String) -> [UInt8]? {
        var rest = bytes[...]
        let decoder = TextDecoder(encoding: encoding, replacesFaults: true) {
            defer { rest = rest.dropFirst(pieceSize) }
            return Array(rest.prefix(pieceSize))
        }
        guard let decoder else { return nil }
        var text: [UInt8] = []
        // The one error left is half a character at the very end.
        while let piece = try? decoder.next(), !piece.isEmpty { text += piece }
        return text
    }
}
