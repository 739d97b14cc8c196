import PosternJSON
import PosternModel
import PosternText

/// Reads the flat part of front matter in TOML. A table is one entry, whose keys are passed over.
struct TOMLReader {
    private static let depthLimit: Int = 20
    private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
        "b": "\u{8}", "t": "\t", "n": "\n", "f": "\u{C}", "r": "\r", "\"": "\"", "\\": "\\",
    ]

    private var rest: ArraySlice<Unicode.Scalar>
    private var line: Int

    static func entries(in text: String, firstLine: Int) throws -> [FrontMatter.Entry] {
        var reader = TOMLReader(rest: ArraySlice(text.unicodeScalars), line: firstLine)
        return try reader.entries()
    }

    private mutating func entries() throws -> [FrontMatter.Entry] {
        var entries: [FrontMatter.Entry] = []
        var isInTable = false
        skipBlankLines()
        while !rest.isEmpty {
            let start = line
            if rest.first == "[" {
                isInTable = true
                let name = take(until: "#\n").trimmed
                entries.append(FrontMatter.Entry(key: name, value: .object([]), line: start))
            } else {
                let (key, value) = try pair(depth: 0)
                if !isInTable { entries.append(FrontMatter.Entry(key: key, value: value, line: start)) }
            }
            guard take(until: "#\n").trimmed.isEmpty else { throw fault("there is more after the value") }
            skipBlankLines()
        }
        return entries
    }

    private mutating func pair(depth: Int) throws -> (key: String, value: JSONValue) {
        let key = try (quotedText() ?? "") + take(until: "=\n").trimmed
        guard skip("=") else { throw fault("expected a line such as title = \"Rye\"") }
        _ = take { $0 == " " || $0 == "\t" }
        return (key, try value(depth: depth))
    }

    private mutating func value(depth: Int) throws -> JSONValue {
        guard depth < Self.depthLimit else { throw fault("the nesting is deeper than \(Self.depthLimit) levels") }
        if let text = try quotedText() { return .string(text) }
        if skip("[") { return .array(try list(closedBy: "]") { try $0.value(depth: depth + 1) }) }
        if skip("{") {
            _ = try list(closedBy: "}") { try $0.pair(depth: depth + 1).value }
            return .object([])
        }
        // A number, a date or a truth value.
        let word = take(until: ",]}#\n").trimmed
        guard ["true", "false"].contains(word) || word.first.map("+-0123456789".contains) == true else {
            throw fault("text needs quotes")
        }
        return .string(word)
    }

    private mutating func list(
        closedBy closing: String, element: (inout TOMLReader) throws -> JSONValue
    ) throws -> [JSONValue] {
        var elements: [JSONValue] = []
        repeat {
            skipBlankLines()
            if skip(closing) { return elements }
            elements.append(try element(&self))
            skipBlankLines()
        } while skip(",")
        guard skip(closing) else { throw fault("expected a comma or \(closing)") }
        return elements
    }

    /// Nil unless a quotation mark comes next.
    private mutating func quotedText() throws -> String? {
        guard let mark = rest.first, mark == "\"" || mark == "'" else { return nil }
        let hasManyLines = rest.starts(with: [mark, mark, mark])
        let quotes = String(repeating: String(mark), count: hasManyLines ? 3 : 1)
        skip(quotes)
        if hasManyLines { skip("\n") }
        var text = String.UnicodeScalarView()
        // Of more than three marks in a row, the first belong to the text.
        while (hasManyLines && rest.starts(with: [mark, mark, mark, mark])) || !skip(quotes) {
            guard hasManyLines || rest.first != "\n", let scalar = next() else {
                throw fault("the closing \(quotes) is missing")
            }
            if scalar != "\\" || mark == "'" {
                text.append(scalar)
            } else if hasManyLines, rest.first?.properties.isWhitespace == true {
                _ = take(while: \.properties.isWhitespace)
            } else {
                text.append(try escaped())
            }
        }
        return String(text)
    }

    private mutating func escaped() throws -> Unicode.Scalar {
        let letter = rest.popFirst() ?? " "
        if let scalar = Self.escapes[letter] { return scalar }
        guard let count = ["u": 4, "U": 8][String(letter)],
            let number = UInt32(String(String.UnicodeScalarView(rest.prefix(count))), radix: 16),
            let scalar = Unicode.Scalar(number)
        else { throw fault("bad escape; a backslash itself is written \\\\") }
        rest = rest.dropFirst(count)
        return scalar
    }

    private mutating func skipBlankLines() {
        _ = take(while: \.properties.isWhitespace)
        while skip("#") {
            _ = take(until: "\n")
            _ = take(while: \.properties.isWhitespace)
        }
    }

    @discardableResult
    private mutating func skip(_ text: String) -> Bool {
        guard rest.starts(with: text.unicodeScalars) else { return false }
        for _ in text.unicodeScalars { _ = next() }
        return true
    }

    private mutating func take(until stops: String) -> String { take { !stops.unicodeScalars.contains($0) } }

    private mutating func take(while isWanted: (Unicode.Scalar) -> Bool) -> String {
        var text = String.UnicodeScalarView()
        while rest.first.map(isWanted) == true, let scalar = next() { text.append(scalar) }
        return String(text)
    }

    private mutating func next() -> Unicode.Scalar? {
        if rest.first == "\n" { line += 1 }
        return rest.popFirst()
    }

    private func fault(_ problem: String) -> LineError {
        LineError(line: line, problem: "the front matter is not TOML: \(problem)")
    }
}
