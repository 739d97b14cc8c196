/// Changes to one tag in a piece of HTML. Each returns the HTML as it is if there is no such tag.
extension String {
    func changingTag(_ name: String, _ change: (inout StartTag) -> Void) -> String {
        let source = HTMLSource(self)
        guard let node = source.elements(named: name).first else { return self }
        var tag = node.startTag
        change(&tag)
        return source.bytes.replacing([(node.token.range, tag.html)])
    }

    /// Changes the attributes of the block that the HTML starts with.
    func changingDelimiter(_ change: (inout BlockDelimiter) -> Void) -> String {
        let source = HTMLSource(self)
        guard let node = source.nodes.first, node.token.isDelimiter else { return self }
        let old = BlockDelimiter(node)
        var new = old
        change(&new)
        return new.html == old.html ? self : source.bytes.replacing([(node.token.range, new.html)])
    }

    func renamingElement(_ name: String, to newName: String) -> String {
        let source = HTMLSource(self)
        guard name != newName, let node = source.elements(named: name).first, node.isPaired else { return self }
        let start = node.range.lowerBound + 1
        let closingTag = node.innerRange.upperBound..<node.range.upperBound
        return source.bytes.replacing([(start..<start + name.utf8.count, newName), (closingTag, "</\(newName)>")])
    }
}
