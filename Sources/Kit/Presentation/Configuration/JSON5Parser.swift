/// Reads JSON5 and keeps the place of every value, which `JSONDecoder` does not.
///
/// It is more lenient in one way: any bare word is a string, so `page-down` and `cyan` need no quotes.
struct JSON5Parser {
    typealias Mistake = JSON5Node.Mistake

    private static let depthLimit = 16
    private static let escapes: [Character: String] = [
        "n": "\n", "r": "\r", "t": "\t", "b": "\u{8}", "f": "\u{C}", "v": "\u{B}", "0": "\0",
    ]

    private var rest: Substring
    private var place = JSON5Node.Place()

    /// The one value in `text`, or nil if it holds only comments and spaces.
    static func parse(_ text: String) throws(Mistake) -> JSON5Node? {
        var parser = JSON5Parser(rest: text[...])
        try parser.skipSpace()
        if parser.rest.isEmpty { return nil }
        let root = try parser.value(depth: 0)
        guard parser.rest.isEmpty else { throw parser.unexpected("the end of the file") }
        return root
    }

    /// Reads a value and the space after it.
    private mutating func value(depth: Int) throws(Mistake) -> JSON5Node {
        let start = place
        guard depth < Self.depthLimit else { throw Mistake(place: start, message: "This is nested too deeply.") }
        let content: JSON5Node.Content
        if try take("{") {
            var members: [(name: JSON5Node, value: JSON5Node)] = []
            while try !take("}") {
                let name = try value(depth: depth + 1)
                guard try take(":") else { throw unexpected("a colon") }
                members.append((name, try value(depth: depth + 1)))
                guard try take(",") || rest.first == "}" else { throw unexpected("a comma or }") }
            }
            content = .object(members)
        } else if try take("[") {
            var elements: [JSON5Node] = []
            while try !take("]") {
                elements.append(try value(depth: depth + 1))
                guard try take(",") || rest.first == "]" else { throw unexpected("a comma or ]") }
            }
            content = .array(elements)
        } else {
            content = .scalar(try rest.first == "\"" || rest.first == "'" ? string() : word())
            try skipSpace()
        }
        return JSON5Node(content: content, place: start)
    }

    private mutating func word() throws(Mistake) -> String {
        let word = rest.prefix { $0.isLetter || $0.isNumber || "_$+-.".contains($0) }
        guard !word.isEmpty else { throw unexpected("a name, or a value in straight quotes") }
        advance(by: word.count)
        return String(word)
    }

    private mutating func string() throws(Mistake) -> String {
        let start = place
        let quote = next()
        var text = ""
        while let character = next(), !character.isNewline {
            if character == quote { return text }
            text += character == "\\" ? try escaped() : String(character)
        }
        throw Mistake(place: start, message: "This quote is never closed.")
    }

    private mutating func escaped() throws(Mistake) -> String {
        guard let letter = next(), !letter.isNewline else { return "" }
        guard letter == "u" || letter == "x" else { return Self.escapes[letter] ?? String(letter) }
        var units = [try hexadecimal(digits: letter == "u" ? 4 : 2)]
        if UTF16.isLeadSurrogate(units[0]), rest.hasPrefix("\\u") {
            advance(by: 2)
            units.append(try hexadecimal(digits: 4))
        }
        return String(decoding: units, as: UTF16.self)
    }

    private mutating func hexadecimal(digits count: Int) throws(Mistake) -> UInt16 {
        let digits = rest.prefix(count).filter(\.isHexDigit)
        guard digits.count == count, let unit = UInt16(digits, radix: 16) else {
            throw unexpected("\(count) hexadecimal digits")
        }
        advance(by: count)
        return unit
    }

    /// Passes `mark` and the space after it, if it is next.
    private mutating func take(_ mark: Character) throws(Mistake) -> Bool {
        guard rest.first == mark else { return false }
        advance(by: 1)
        try skipSpace()
        return true
    }

    private mutating func skipSpace() throws(Mistake) {
        while let character = rest.first {
            if character.isWhitespace || character == "\u{FEFF}" {
                advance(by: 1)
            } else if rest.hasPrefix("//") {
                advance(by: rest.prefix { !$0.isNewline }.count)
            } else if rest.hasPrefix("/*") {
                let start = place
                advance(by: 2)
                while !rest.hasPrefix("*/") {
                    guard next() != nil else { throw Mistake(place: start, message: "This comment is never closed.") }
                }
                advance(by: 2)
            } else {
                return
            }
        }
    }

    private mutating func next() -> Character? {
        guard let character = rest.popFirst() else { return nil }
        if character.isNewline { place = JSON5Node.Place(line: place.line + 1) } else { place.column += 1 }
        return character
    }

    private mutating func advance(by count: Int) {
        for _ in 0..<count { _ = next() }
    }

    private func unexpected(_ expected: String) -> Mistake {
        let found = rest.first.map { "found \(String($0).quoted)" } ?? "the file ends"
        return Mistake(place: place, message: "Expected \(expected), but \(found).")
    }
}
