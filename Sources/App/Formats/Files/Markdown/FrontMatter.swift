import PosternJSON
import PosternModel
import PosternText

/// The keys and values between two fences at the top of a Markdown file.
struct FrontMatter {
    struct Entry {
        let key: String
        /// Text, null, or a list of those. Anything deeper is an empty object, since no field has a use for it.
        let value: JSONValue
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
