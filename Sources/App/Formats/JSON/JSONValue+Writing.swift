import PosternText

extension JSONValue {
    public enum Layout: Sendable {
        case compact
        /// A line for each member. `level` is how deep the value lies in a text that is written piece by piece.
        case indented(level: Int = 0)
    }

    /// The value as JSON. Every control character is escaped, so the text is safe to print to a terminal.
    public func serialized(_ layout: Layout = .compact) -> String {
        var output = ""
        switch layout {
        case .compact: write(to: &output, level: nil)
        case .indented(let level): write(to: &output, level: level)
        }
        return output
    }

    private func write(to output: inout String, level: Int?) {
        let inner = level.map { $0 + 1 }
        switch self {
        case .null: output += "null"
        case .bool(let value): output += String(value)
        case .number(let digits): output += digits
        case .string(let text): Self.write(text, to: &output)
        case .array(let elements):
            Self.write(elements, between: ("[", "]"), to: &output, level: level) { $0.write(to: &$1, level: inner) }
        case .object(let members):
            Self.write(members, between: ("{", "}"), to: &output, level: level) { member, output in
                Self.write(member.key, to: &output)
                output += level == nil ? ":" : ": "
                member.value.write(to: &output, level: inner)
            }
        }
    }

    private static func write<Part>(
        _ parts: [Part], between brackets: (open: String, close: String), to output: inout String, level: Int?,
        writePart: (Part, inout String) -> Void
    ) {
        let lineBreak = level.map { "\n" + String(repeating: "  ", count: $0) }
        let partBreak = lineBreak.map { $0 + "  " } ?? ""
        output += brackets.open
        for (index, part) in parts.enumerated() {
            if index > 0 { output += "," }
            output += partBreak
            writePart(part, &output)
        }
        if let lineBreak, !parts.isEmpty { output += lineBreak }
        output += brackets.close
    }

    private static func write(_ text: String, to output: inout String) {
        let scalars = text.unicodeScalars
        var rest = scalars[...]
        output += "\""
        while let index = rest.firstIndex(where: { $0 == "\"" || $0 == "\\" || $0.isTerminalControl }) {
            output += String(rest[..<index])
            output += escape(for: scalars[index])
            rest = rest[scalars.index(after: index)...]
        }
        output += String(rest)
        output += "\""
    }

    private static func escape(for scalar: Unicode.Scalar) -> String {
        switch scalar {
        case "\"", "\\": "\\\(scalar)"
        case "\n": "\\n"
        case "\r": "\\r"
        case "\t": "\\t"
        default: "\\u" + ("000" + String(scalar.value, radix: 16)).suffix(4)
        }
    }
}
