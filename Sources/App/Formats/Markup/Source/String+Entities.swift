extension String {
    public var escapedForHTML: String {
        mappingScalars { scalar in
            switch scalar {
            case "&": "&amp;"
            case "<": "&lt;"
            case ">": "&gt;"
            default: nil
            }
        }
    }

    var escapedForAttribute: String { escapedForHTML.replacingBytes(of: "\"", with: "&quot;") }

    var decodingEntities: String {
        let bytes = Array(utf8)
        var changes: [(Range<Int>, String)] = []
        var offset = 0
        while let start = bytes.offset(of: "&", from: offset) {
            offset = bytes.endOfEntity(at: start) ?? start + 1
            guard offset > start + 1 else { continue }
            let entity = String(decoding: bytes[start..<offset], as: UTF8.self)
            changes.append((start..<offset, Markdown.decodingEntity(entity)))
        }
        return changes.isEmpty ? self : bytes.replacing(changes)
    }

    /// The text with each scalar for which `replacement` has an answer replaced by it.
    func mappingScalars(_ replacement: (Unicode.Scalar) -> String?) -> String {
        guard unicodeScalars.contains(where: { replacement($0) != nil }) else { return self }
        var result = ""
        for scalar in unicodeScalars {
            if let text = replacement(scalar) { result += text } else { result.unicodeScalars.append(scalar) }
        }
        return result
    }
}

extension [UInt8] {
    /// Just past the `;`, if what starts with the `&` at `start` has the form of an entity.
    func endOfEntity(at start: Int) -> Int? {
        let name = self[(start + 1)...].prefix(32).prefix { $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "#") }
        return !name.isEmpty && has(";", at: name.endIndex) ? name.endIndex + 1 : nil
    }
}
