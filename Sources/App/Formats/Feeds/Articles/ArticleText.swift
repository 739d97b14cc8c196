import PosternMarkup
import PosternModel
import PosternXML

/// One of the texts that a feed gives for an article.
struct ArticleText {
    private static let titleLength: Int = 80
    /// More text than this, in bytes, is taken for a whole article however it ends.
    private static let longestSummary: Int = 2500
    /// Less text than this may be a summary even if it ends as a whole text does.
    private static let shortestArticle: Int = 1000
    private static let invitations: [String] = [
        "read more", "continue reading", "keep reading", "read the rest", "in full", "full story", "full article",
    ]
    private static let ellipses: [String] = ["…", "...", "&#8230;", "&hellip;"]

    /// How much of an article a text seems to be.
    enum Extent { case brokenOff, short, long }

    let source: String
    let format: TextFormat
    let base: BaseAddress

    /// Nil if the text is missing or blank.
    init?(_ source: String?, format: TextFormat, base: BaseAddress) {
        guard let source = source?.nonBlank else { return nil }
        self.source = source
        self.format = format
        self.base = base
    }

    /// For a field that should be plain text, but into which many feeds put HTML.
    init?(possibleHTML source: String?, base: BaseAddress) {
        let isHTML = source.map { $0.holds("</p>") || $0.holds("</a>") || $0.holds("<br") || $0.holds("<img ") }
        self.init(source, format: isHTML == true ? .html : .text, base: base)
    }

    func body(link: String?) -> String {
        format == .html ? base.forBody(link: link).resolvingAddresses(in: source) : source
    }

    /// The first words, to stand for a title.
    var opening: String? {
        guard let line = wordsAtStart(reading: 1000) ?? wordsAtStart(reading: 50_000) else { return nil }
        let start = line.prefix(Self.titleLength)
        guard start.endIndex < line.endIndex else { return line }
        // A script without spaces is cut anywhere.
        let cut = start.dropFirst(Self.titleLength / 2).lastIndex(of: " ") ?? start.endIndex
        return start[..<cut] + "…"
    }

    /// It is broken off if it ends with an ellipsis or an invitation to read on.
    var extent: Extent {
        let words = format == .html ? Self.withoutTags(source) : Array(source.utf8)
        guard words.count <= Self.longestSummary else { return .long }
        let ending = String(decoding: words.suffix(80), as: UTF8.self).lowercased().trimmed
        let lastWords = ending.dropLast(ending.hasSuffix("]") ? 1 : 0)
        if Self.ellipses.contains(where: lastWords.hasSuffix) || Self.invitations.contains(where: ending.holds) {
            return .brokenOff
        }
        return words.count < Self.shortestArticle ? .short : .long
    }

    private func wordsAtStart(reading length: Int) -> String? {
        guard format == .html else { return String(source.prefix(length)).asLine }
        var cursor = ByteCursor(Array(source.utf8))
        cursor.offset = min(length, cursor.bytes.count)
        // Half a tag would be shown as text.
        cursor.take { $0 != "<" }
        let html = String(decoding: cursor.bytes[..<cursor.offset], as: UTF8.self)
        let words = Document(source: html, format: .html, base: nil).blocks.map { block in
            switch block.content {
            case .text(let runs), .heading(_, let runs), .code(let runs): Self.words(in: runs)
            case .table(let rows, _): rows.joined().map(Self.words).joined(separator: " ")
            case .rule: ""
            }
        }
        return words.joined(separator: " ").asLine
    }

    private static func words(in runs: [Document.Run]) -> String {
        runs.filter { !$0.traits.contains(.placeholder) }.map(\.text).joined()
    }

    /// A rough reading, which stops once the text is too long for a summary.
    private static func withoutTags(_ html: String) -> [UInt8] {
        var cursor = ByteCursor(Array(html.utf8))
        var words: [UInt8] = []
        repeat {
            words += cursor.take { $0 != "<" }
        } while words.count <= longestSummary && cursor.take(through: ">") != nil
        return words
    }
}
