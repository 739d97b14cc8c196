import PosternFeeds
import PosternModel
import PosternText

/// The formats that Postern imports.
public enum ImportFormat: String, CaseIterable, Sendable {
    case json, csv, todotxt, ics, markdown, opml, newsboat

    private static let extensions: [String: ImportFormat] = [
        "json": .json, "csv": .csv, "tsv": .csv, "ics": .ics, "md": .markdown, "markdown": .markdown,
        "mdown": .markdown, "mkd": .markdown,
    ]

    /// Tells the format from a file's first lines. Nearly any text is a todo.txt, so a file whose name or shape says
    /// that it is a broken one of another format is given to that format's reader, which says what is wrong.
    ///
    /// - Throws: `LineError`.
    init(lines: [String], path: String) throws {
        let filled = lines.map(\.trimmed).filter { !$0.isEmpty }
        guard let first = filled.first else { throw LineError(line: 1, problem: "the file is empty") }
        let start = filled.prefix(3).map { $0.prefix(40) }.joined().filter { !$0.isWhitespace }
        let isJSON =
            ["{\"", "{}", "[{", "[\"", "[["].contains(where: start.hasPrefix) || ["{", "[", "[]"].contains(first)
        let named = Self.named(by: path)
        let hasFrontMatter = named == nil && FrontMatter.Syntax(openedBy: first) != nil
        // Markdown may well start with a bracket, or hold a table.
        let isNamedMarkdown = named == .markdown && !["{\"", "[{"].contains(where: start.hasPrefix)
        if Self.startsCalendar(first) {
            self = .ics
        } else if OPML.recognises(Array(filled.joined(separator: "\n").utf8)) {
            self = .opml
        } else if named == nil, !path.hasSuffix("todo.txt"), NewsboatURLs.recognises(filled.joined(separator: "\n")) {
            self = .newsboat
        } else if hasFrontMatter || isNamedMarkdown, !Self.isForeign(filled) {
            self = .markdown
        } else if isJSON {
            self = .json
        } else if CSVHeader(among: lines) != nil {
            self = .csv
        } else if Self.isForeign(filled) {
            throw LineError(line: 1, problem: "this is not JSON, CSV, todo.txt, iCalendar, Markdown or OPML text")
        } else if filled.contains(where: { $0.contains(" uuid:") }) {
            self = .todotxt
        } else if named == nil, !path.hasSuffix("todo.txt"), MarkdownDocument.isEvident(in: lines) {
            self = .markdown
        } else {
            self =
                named
                ?? (start.hasPrefix("{") || start.contains("{\"") ? .json : Self.isTable(filled) ? .csv : .todotxt)
        }
    }

    static func isMarkdown(_ path: String) -> Bool { named(by: path) == .markdown }

    private static func named(by path: String) -> ImportFormat? {
        extensions[path.split(separator: ".").last?.lowercased() ?? ""]
    }

    static func startsCalendar(_ text: String) -> Bool { text.prefix(15).uppercased() == "BEGIN:VCALENDAR" }

    /// Markup, a card or a binary file.
    private static func isForeign(_ lines: [String]) -> Bool {
        let first = lines[0].prefix(20).lowercased()
        return ["<?xml", "<!doctype", "<html", "%pdf", "{\\rtf", "begin:v", "pk\u{3}"].contains(where: first.hasPrefix)
            || lines.contains { $0.utf8.contains(0) && !$0.contains(" uuid:") }
    }

    /// In a sentence a space follows a comma; in a table it does not, and each row has one.
    private static func isTable(_ lines: [String]) -> Bool {
        lines.count > 1
            && CSVHeader.delimiters.contains { delimiter in
                lines.prefix(2).allSatisfy {
                    zip($0.utf8, $0.utf8.dropFirst()).contains { $0 == delimiter && $1 != 0x20 }
                }
            }
    }
}
