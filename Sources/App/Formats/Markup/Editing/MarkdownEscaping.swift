/// Escapes text for Markdown, and no more of it than Markdown would misread.
struct MarkdownEscaping {
    var escapesAll: Bool = false
    var escapesTildes: Bool = false
    var isInLink: Bool = false
    var startsLine: Bool = false

    /// What goes between the parentheses of a link or a picture.
    static func destination(_ address: String, title: String? = nil) -> String {
        let needsBrackets = address.isEmpty || address.utf8.contains { $0 <= 0x20 }
        let written = needsBrackets ? "<\(escaping("<>\\", in: address))>" : escaping("()<>\\", in: address)
        guard let title, !title.isEmpty else { return written }
        // cmark decodes a title's entities before its backslashes.
        return "\(written) \"\(escaping("\"\\", in: title))\""
    }

    private static func escaping(_ signs: String, in text: String) -> String {
        let bytes = Array(text.utf8)
        return bytes.replacing(
            bytes.indices.compactMap { index in
                if bytes[index] == 0x26, bytes.endOfEntity(at: index) != nil { return (index..<index + 1, "&amp;") }
                return signs.utf8.contains(bytes[index]) ? (index..<index, "\\") : nil
            })
    }

    func escape(_ text: String) -> String {
        let bytes = Array(text.utf8)
        var changes: [(Range<Int>, String)] = []
        var index = 0
        while index < bytes.count {
            let byte = bytes[index]
            if byte < 0x20, byte != 0x09 {
                changes.append((index..<index + 1, "&#\(byte);"))
            } else if byte == 0xC2, bytes.has("\u{A0}", at: index) {
                changes.append((index..<index + 2, "&nbsp;"))
            } else if byte > 0x20, byte < 0x7F, !byte.isLetter, !byte.isDigit, isSign(at: index, in: bytes) {
                changes.append((index..<index, "\\"))
            }
            index += 1
        }
        return changes.isEmpty ? text : bytes.replacing(changes)
    }

    private func isSign(at index: Int, in bytes: [UInt8]) -> Bool {
        func isWordByte(at index: Int) -> Bool {
            bytes.indices.contains(index) && (bytes[index].isLetter || bytes[index].isDigit)
        }
        let isSpaced = bytes.has(" ", at: index - 1) && bytes.has(" ", at: index + 1)
        switch Unicode.Scalar(bytes[index]) {
        case "\\", "`": return true
        case "*": return escapesAll || !isSpaced
        case "_": return escapesAll || !(isWordByte(at: index - 1) && isWordByte(at: index + 1))
        case "~": return escapesAll || escapesTildes
        case "<": return escapesAll || !bytes.has(" ", at: index + 1)
        case "&": return bytes.endOfEntity(at: index) != nil
        case "[": return escapesAll || isInLink || bytes.has("^", at: index + 1)
        case "]": return escapesAll || isInLink || bytes.has("(", at: index + 1)
        // A bare address that is no link must not become one.
        case ":": return escapesAll || !isInLink && bytes.has("//", at: index + 1)
        case ".", ")":
            if !isInLink, bytes.has("www.", at: index - 3) { return true }
            let endsMarker = index + 1 == bytes.count || bytes[index + 1].isSpace
            return startsLine && endsMarker && (1...9).contains(index) && bytes[..<index].allSatisfy(\.isDigit)
        case "#", "|", "!": return escapesAll || startsLine && index == 0
        case ">", "-", "+", "=": return startsLine && index == 0
        default: return false
        }
    }
}
