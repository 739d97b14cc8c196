import PosternModel
import PosternText

/// A Markdown file in its two parts.
struct MarkdownDocument {
    private(set) var frontMatter: FrontMatter?
    /// All that follows the front matter, from its first line that is not blank. Each line ends with LF.
    private(set) var body: String = ""

    init(reading source: @escaping TextSource) throws {
        var reader = LineReader(source: source)
        while let line = try reader.next() {
            if body.isEmpty, line.trimmed.isEmpty { continue }
            if body.isEmpty, frontMatter == nil, let syntax = FrontMatter.Syntax(openedBy: line) {
                frontMatter = try FrontMatter(syntax, from: &reader)
                continue
            }
            body += line + "\n"
            try LineReader.check(size: body.utf8.count, at: reader.number)
        }
    }

    /// Whether the first lines of a text have what no list of to-dos has: a code fence, an underlined heading, or
    /// a heading with a blank line after it.
    static func isEvident(in lines: [String]) -> Bool {
        zip(lines, lines.dropFirst()).contains { line, next in
            let isHeading = line.hasPrefix("#") && line.drop { $0 == "#" }.hasPrefix(" ")
            return line.hasPrefix("```") || isUnderline(next) || (isHeading && next.trimmed.isEmpty)
        }
    }

    /// Takes a heading of the first level off the start of the body.
    mutating func removeHeading() -> String? {
        let lines = body.split(separator: "\n", maxSplits: 2, omittingEmptySubsequences: false)
        guard lines.count > 1 else { return nil }
        let hasMark = lines[0].hasPrefix("# ")
        guard hasMark || Self.isUnderline(lines[1]) else { return nil }
        let rest = body[lines[hasMark ? 0 : 1].endIndex...]
        body = String(rest.drop(while: \.isNewline))
        return lines[0].trimmingPrefix("# ").trimmed
    }

    private static func isUnderline(_ line: some StringProtocol) -> Bool {
        line.hasPrefix("===") && line.trimmed.allSatisfy { $0 == "=" }
    }
}
