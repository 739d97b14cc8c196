import PosternModel
import PosternText

/// A Markdown file in its two parts.
struct MarkdownDocument {
    private(set) var frontMatter: FrontMatter?
    /// All that follows the front matter and one blank line after it, byte for byte.
    private(set) var text: String = ""

    init(reading source: @escaping TextSource) throws {
        var reader = LineReader(source: source)
        var isBlankSoFar = true
        while let line = try reader.next() {
            if isBlankSoFar, frontMatter == nil, let syntax = FrontMatter.Syntax(openedBy: line) {
                frontMatter = try FrontMatter(syntax, from: &reader)
                let next = try reader.next() ?? ""
                text = next.isEmpty ? "" : next + reader.ending
                continue
            }
            isBlankSoFar = isBlankSoFar && line.trimmed.isEmpty
            text += line + reader.ending
            try LineReader.check(size: text.utf8.count, at: reader.number)
        }
    }

    /// A text from its first line that is not blank, with LF at the end of each line.
    static func tidied(_ text: String) throws -> String {
        var reader = LineReader(text: text)
        var tidy = ""
        while let line = try reader.next() {
            if !tidy.isEmpty || !line.trimmed.isEmpty { tidy += line + "\n" }
        }
        return tidy
    }

    /// Whether the first lines of a text have what no list of to-dos has: a code fence, an underlined heading, or
    /// a heading with a blank line after it.
    static func isEvident(in lines: [String]) -> Bool {
        zip(lines, lines.dropFirst()).contains { line, next in
            let isHeading = line.hasPrefix("#") && line.drop { $0 == "#" }.hasPrefix(" ")
            return line.hasPrefix("```") || isUnderline(next) || (isHeading && next.trimmed.isEmpty)
        }
    }

    /// Takes a heading of the first level off the start of a text.
    static func removeHeading(from body: inout String) -> String? {
        let lines = body.split(maxSplits: 2, omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
        guard lines.count > 1 else { return nil }
        let hasMark = lines[0].hasPrefix("# ")
        guard hasMark || isUnderline(lines[1]) else { return nil }
        let rest = body[lines[hasMark ? 0 : 1].endIndex...]
        body = String(rest.drop(while: \.isNewline))
        return lines[0].trimmingPrefix("# ").trimmed
    }

    private static func isUnderline(_ line: some StringProtocol) -> Bool {
        line.hasPrefix("===") && line.trimmed.allSatisfy { $0 == "=" }
    }
}
