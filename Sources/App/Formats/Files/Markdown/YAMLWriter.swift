import PosternJSON

/// Writes front matter as YAML. Every text is quoted, so none can be taken for a number, a truth value or a key.
enum YAMLWriter {
    private static let truthWords: Set<String> = ["true", "false", "yes", "no", "on", "off", "y", "n"]

    /// A line or more for each member, each ending with a line feed.
    static func text(of members: [FrontMatterValue.Member]) -> String {
        lines(of: members).map { $0 + "\n" }.joined()
    }

    private static func lines(of members: [FrontMatterValue.Member]) -> [String] {
        members.flatMap { member -> [String] in
            let name = key(member.key) + ":"
            if member.value == .null { return [name] }
            if let value = oneLine(member.value) { return ["\(name) \(value)"] }
            return [name] + lines(of: member.value).map { "  " + $0 }
        }
    }

    private static func lines(of value: FrontMatterValue) -> [String] {
        if let line = oneLine(value) { return [line] }
        guard case .list(let elements) = value else { return lines(of: value.members ?? []) }
        return elements.flatMap { element in
            lines(of: element).enumerated().map { ($0.offset == 0 ? "- " : "  ") + $0.element }
        }
    }

    /// Nil for a value that holds a table with something in it.
    private static func oneLine(_ value: FrontMatterValue) -> String? {
        switch value {
        case .null: return "null"
        case .text(let text): return quoted(text)
        case .bare(let word): return isTyped(word) ? word : quoted(word)
        case .table(let members): return members.isEmpty ? "{}" : nil
        case .list(let elements):
            let parts = elements.compactMap(oneLine)
            return parts.count == elements.count ? "[\(parts.joined(separator: ", "))]" : nil
        }
    }

    private static func key(_ name: String) -> String {
        let isWord = name.first?.isLetter == true && consists(name, ofLettersDigitsAnd: "_-")
        let needsNoQuotes = isWord && !truthWords.contains(name.lowercased()) && name.lowercased() != "null"
        // The key that merges one table into another does so only when it is bare.
        return needsNoQuotes || name == "<<" ? name : quoted(name)
    }

    /// Whether quotes would change what a word is: a truth value, a number or a date.
    private static func isTyped(_ word: String) -> Bool {
        if truthWords.contains(word.lowercased()) { return true }
        let startsWithDigit = word.prefix(2).drop(while: "+-.".contains).first?.isNumber == true
        return startsWithDigit && consists(word, ofLettersDigitsAnd: "+-.:_ ") && !(word + " ").contains(": ")
    }

    private static func consists(_ word: String, ofLettersDigitsAnd marks: String) -> Bool {
        word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || marks.contains($0)) }
    }

    /// A string of JSON is one of YAML too, but for three characters that YAML forbids.
    private static func quoted(_ text: String) -> String {
        JSONValue.string(text).serialized().unicodeScalars.map { scalar in
            [0xFEFF, 0xFFFE, 0xFFFF].contains(scalar.value) ? "\\u" + String(scalar.value, radix: 16) : String(scalar)
        }.joined()
    }
}
