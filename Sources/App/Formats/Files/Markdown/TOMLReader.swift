import PosternModel
import PosternText

/// Reads front matter in TOML. A table is one entry, with all the keys beneath its heading.
struct TOMLReader {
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
            if rest.first == "[" {
                isInTable = true
                entries.append(try heading())
            } else if isInTable {
                let entry = try pair(depth: 0)
                entries[entries.count - 1].value.insert(entry.value, at: entry.path[...])
            } else {
                entries.append(try pair(depth: 0))
            }
            guard take(until: "#\n").trimmed.isEmpty else { throw fault("there is more after the value") }
            skipBlankLines()
        }
        return entries
    }

    /// `[name]` starts a table, and `[[name]]` another table in a list of them.
    private mutating func heading() throws -> FrontMatter.Entry {
        let written = String(String.UnicodeScalarView(rest.prefix { $0 != "#" && $0 != "\n" })).trimmed
        let isInList = skip("[[")
        if !isInList { skip("[") }
        let path = try path()
        guard skip(isInList ? "]]" : "]") else { throw fault("expected a heading such as [cover]") }
        return FrontMatter.Entry(
            key: written, path: path, value: isInList ? .list([.table([])]) : .table([]), line: line)
    }

    private mutating func pair(depth: Int) throws -> FrontMatter.Entry {
        let start = line
        let path = try path()
        guard skip("=") else { throw fault("expected a line such as title = \"Rye\"") }
        skipSpaces()
        return FrontMatter.Entry(
            key: path.joined(separator: "."), path: path, value: try value(depth: depth), line: start)
    }

    /// The parts of a key such as `cover.alt`.
    private mutating func path() throws -> [String] {
        var parts: [String] = []
        repeat {
            try check(depth: parts.count)
            skipSpaces()
            parts.append(try (quotedText() ?? "") + take(until: ".=]\n").trimmed)
        } while skip(".")
        return parts
    }

    private func check(depth: Int) throws {
        let limit = FrontMatterValue.depthLimit
        guard depth < limit else { throw fault("the nesting is deeper than \(limit) levels") }
    }

    private mutating func value(depth: Int) throws -> FrontMatterValue {
        try check(depth: depth)
        if let text = try quotedText() { return .text(text) }
        if skip("[") { return .list(try list(closedBy: "]") { try $0.value(depth: depth + 1) }) }
        if skip("{") {
            let entries = try list(closedBy: "}") { try $0.pair(depth: depth + 1) }
            return .table(FrontMatter.members(of: entries))
        }
        // A number, a date or a truth value.
        let word = take(until: ",]}#\n").trimmed
        guard ["true", "false"].contains(word) || word.first.map("+-0123456789".contains) == true else {
            throw fault("text needs quotes")
        }
        return .bare(word)
    }

    private mutating func list<Element>(
        closedBy closing: String, element: (inout TOMLReader) throws -> Element
    ) throws -> [Element] {
        var elements: [Element] = []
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

    private mutating func skipSpaces() { _ = take { $0 == " " || $0 == "\t" } }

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
