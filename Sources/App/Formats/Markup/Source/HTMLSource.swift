/// HTML cut into tags, comments and text, with the place of each, so that a part can be changed and every other byte
/// kept. (libxml2 tells no places.) The comments around a WordPress block count as tags named `wp:…`.
final class HTMLSource {
    struct Token {
        enum Kind { case text, comment, open, close, void }

        let kind: Kind
        let name: String
        let range: Range<Int>
        /// The index of the tag that closes this one, or that this one closes.
        var partner: Int?

        var isDelimiter: Bool { name.hasPrefix("wp:") }
    }

    private static let voidNames: Set<String> = [
        "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr",
    ]
    /// Elements in which a `<` starts no tag.
    private static let rawTextNames: Set<String> = ["script", "style", "textarea"]

    let bytes: [UInt8]
    private(set) var tokens: [Token] = []
    private var hasStrayBracket = false
    /// Endings known not to occur again, so that none is searched for in vain twice.
    private var missingEndings: Set<String> = []

    init(_ html: String) {
        bytes = Array(html.utf8)
        readTokens()
        pairTags()
    }

    /// The outermost nodes.
    var nodes: [HTMLNode] { nodes(in: tokens.indices) }

    /// Whether every tag and comment is complete, and every tag that needs a partner has one.
    var isWellFormed: Bool {
        !hasStrayBracket && !tokens.contains { ($0.kind == .open || $0.kind == .close) && $0.partner == nil }
    }

    subscript(range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    func nodes(in indices: Range<Int>) -> [HTMLNode] {
        var nodes: [HTMLNode] = []
        var index = indices.lowerBound
        while index < indices.upperBound {
            let node = HTMLNode(source: self, index: index)
            nodes.append(node)
            index = node.lastIndex + 1
        }
        return nodes
    }

    /// The elements of one name, at any depth.
    func elements(named name: String) -> [HTMLNode] {
        tokens.indices.filter { tokens[$0].name == name && tokens[$0].kind != .close }
            .map { HTMLNode(source: self, index: $0) }
    }

    private func readTokens() {
        var textStart = 0
        var offset = 0
        while let start = bytes.offset(of: "<", from: offset) {
            guard let token = comment(at: start) ?? tag(at: start) else {
                if !bytes.has(" ", at: start + 1) { hasStrayBracket = true }
                offset = start + 1
                continue
            }
            if textStart < start { tokens.append(Token(kind: .text, name: "", range: textStart..<start)) }
            tokens.append(token)
            offset = token.range.upperBound
            textStart = offset
            if token.kind == .open, Self.rawTextNames.contains(token.name) {
                offset = find("</\(token.name)", from: offset) ?? offset
            }
        }
        if textStart < bytes.count { tokens.append(Token(kind: .text, name: "", range: textStart..<bytes.count)) }
    }

    private func comment(at start: Int) -> Token? {
        guard bytes.has("<!--", at: start), let end = find("-->", from: start + 4) else { return nil }
        let range = start..<end + 3
        let words = bytes[start + 4..<end].drop(while: \.isSpace)
        let isClosing = bytes.has("/wp:", at: words.startIndex)
        guard isClosing || bytes.has("wp:", at: words.startIndex) else {
            return Token(kind: .comment, name: "", range: range)
        }
        let name = String(decoding: words.dropFirst(isClosing ? 1 : 0).prefix { !$0.isSpace }, as: UTF8.self)
        let kind: Token.Kind = isClosing ? .close : words.last == UInt8(ascii: "/") ? .void : .open
        return Token(kind: kind, name: name, range: range)
    }

    private func tag(at start: Int) -> Token? {
        guard let tag = HTMLTag(in: bytes, at: start), tag.isComplete, !tag.name.hasPrefix("wp:") else { return nil }
        let isVoid = Self.voidNames.contains(tag.name) || bytes[tag.end - 2] == UInt8(ascii: "/")
        return Token(kind: tag.isClosing ? .close : isVoid ? .void : .open, name: tag.name, range: start..<tag.end)
    }

    private func find(_ ending: String, from start: Int) -> Int? {
        guard !missingEndings.contains(ending) else { return nil }
        let found = bytes.offset(of: ending, from: start)
        if found == nil { missingEndings.insert(ending) }
        return found
    }

    /// No element reaches out of the block in which it was opened.
    private func pairTags() {
        var open: [Int] = []
        var openByName: [String: [Int]] = [:]
        var openBlocks: [Int] = []
        for index in tokens.indices {
            let token = tokens[index]
            if token.kind == .open {
                open.append(index)
                openByName[token.name, default: []].append(index)
                if token.isDelimiter { openBlocks.append(index) }
            }
            guard token.kind == .close, let partner = openByName[token.name]?.last else { continue }
            guard token.isDelimiter || partner > openBlocks.last ?? -1 else { continue }
            tokens[index].partner = partner
            tokens[partner].partner = index
            while let last = open.last, last >= partner {
                open.removeLast()
                openByName[tokens[last].name]?.removeLast()
                if openBlocks.last == last { openBlocks.removeLast() }
            }
        }
    }
}
