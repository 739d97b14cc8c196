import PosternModel
import PosternText

/// The keys and values between two fences at the top of a Markdown file.
struct FrontMatter {
    struct Entry {
        /// As it is written. For a table of TOML, that is with its brackets.
        let key: String
        /// The names under which the value lies, from the outermost.
        let path: [String]
        var value: FrontMatterValue
        let line: Int
    }

    /// Each is known by its fence.
    enum Syntax: String {
        case yaml = "---"
        case toml = "+++"

        init?(openedBy line: String) { self.init(rawValue: line.trimmed) }

        /// A fence that is indented is part of a value.
        func isClosed(by line: String) -> Bool {
            let fences = self == .yaml ? [rawValue, "..."] : [rawValue]
            return line.first?.isWhitespace == false && fences.contains(line.trimmed)
        }
    }

    private static let byteLimit: Int = 64 << 10

    let entries: [Entry]

    /// The entries as one table.
    static func members(of entries: [Entry]) -> [FrontMatterValue.Member] {
        var table = FrontMatterValue.table([])
        for entry in entries { table.insert(entry.value, at: entry.path[...]) }
        return table.members ?? []
    }

    /// Reads up to the closing fence, from a reader that has just given the opening one.
    init(_ syntax: Syntax, from reader: inout LineReader) throws {
        let opening = reader.number
        var text = ""
        while true {
            guard let line = try reader.next(), text.utf8.count + line.utf8.count <= Self.byteLimit else {
                throw LineError(
                    line: opening,
                    problem: "the front matter needs a closing \(syntax.rawValue) within \(Self.byteLimit >> 10) KB")
            }
            if syntax.isClosed(by: line) { break }
            text += line + "\n"
        }
        switch syntax {
        case .yaml: entries = try YAMLReader.entries(in: text, firstLine: opening + 1)
        case .toml: entries = try TOMLReader.entries(in: text, firstLine: opening + 1)
        }
    }
}
