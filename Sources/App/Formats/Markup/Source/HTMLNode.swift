/// An element, block, comment or text of an ``HTMLSource``. A tag that has no partner is a node by itself.
struct HTMLNode {
    let source: HTMLSource
    let index: Int

    var token: HTMLSource.Token { source.tokens[index] }
    var name: String { token.name }
    /// Whether it has both of its tags.
    var isPaired: Bool { token.kind == .open && token.partner != nil }
    var lastIndex: Int { token.kind == .open ? token.partner ?? index : index }

    var range: Range<Int> { token.range.lowerBound..<source.tokens[lastIndex].range.upperBound }
    /// What lies between its tags.
    var innerRange: Range<Int> {
        token.range.upperBound..<(isPaired ? source.tokens[lastIndex].range.lowerBound : token.range.upperBound)
    }

    var html: String { source[range] }
    var innerHTML: String { source[innerRange] }
    var startTag: StartTag { StartTag(source[token.range]) }

    var isBlank: Bool { token.kind == .text && source.bytes[token.range].allSatisfy(\.isSpace) }

    /// Without the white space between them.
    var children: [HTMLNode] { isPaired ? source.nodes(in: index + 1..<lastIndex).filter { !$0.isBlank } : [] }

    var onlyChild: HTMLNode? {
        let children = children
        return children.count == 1 ? children.first : nil
    }

    /// Whether it cannot be part of a paragraph.
    var isBlockLevel: Bool {
        guard !name.isEmpty else { return false }
        return token.isDelimiter || name == "script" || name == "style" || HTMLRole(name: name)?.isBlock == true
    }

    /// Itself if it has one of the names, or else the element that it does no more than wrap.
    func unwrapped(to names: String...) -> HTMLNode? {
        sequence(first: self, next: \.onlyChild).first { names.contains($0.name) && $0.isPaired }
    }
}
