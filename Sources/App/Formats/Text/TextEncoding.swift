/// The encodings that Postern reads without being told, by their names to `iconv`.
enum TextEncoding {
    static let utf8: String = "UTF-8"
    /// What text is taken for when it is in neither of the others.
    static let windows1252: String = "Windows-1252"
    static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]

    /// The encoding that the first bytes prove: by a byte order mark, or by the zero byte of a letter in UTF-16.
    static func evident(in start: [UInt8]) -> String? {
        if start.starts(with: utf8Mark) { return utf8 }
        guard start.count >= 2 else { return nil }
        switch (start[0], start[1]) {
        case (0xFF, 0xFE), (1..., 0): return "UTF-16LE"
        case (0xFE, 0xFF), (0, 1...): return "UTF-16BE"
        default: return nil
        }
    }
}
