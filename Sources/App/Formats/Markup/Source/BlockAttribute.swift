import FoundationEssentials

/// The value of one attribute of a block, as the block editor spells it.
struct BlockAttribute {
    let json: String

    static func number(_ number: Int) -> BlockAttribute { BlockAttribute(json: String(number)) }

    static func bool(_ value: Bool) -> BlockAttribute { BlockAttribute(json: String(value)) }

    /// Escaped beyond what JSON needs, so that it can neither end the comment nor be taken for HTML.
    static func string(_ text: String) -> BlockAttribute {
        let escaped = text.mappingScalars { scalar in
            guard scalar < " " || "\"\\<>&".unicodeScalars.contains(scalar) else { return nil }
            return "\\u" + ("000" + String(scalar.value, radix: 16)).suffix(4)
        }
        return BlockAttribute(json: "\"\(escaped.replacingBytes(of: "--", with: "\\u002d\\u002d"))\"")
    }

    /// Nil unless it is a string.
    var text: String? { try? JSONDecoder().decode(String.self, from: Data(json.utf8)) }
}
