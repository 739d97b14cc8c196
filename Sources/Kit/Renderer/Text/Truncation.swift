import PosternPresentation

extension StringProtocol {
    /// How many cells the text takes on one line.
    public var cellWidth: Int { reduce(0) { $0 + $1.cellWidth } }
}

extension String {
    /// Whether each byte is a character that is drawn as itself, in one cell. Most text is, and then needs no search
    /// for the boundaries of its characters.
    var isPrintableASCII: Bool {
        var text = self
        return text.withUTF8 { $0.allSatisfy { (0x20..<0x7F).contains($0) } }
    }
}

extension [Span] {
    /// How many cells the spans take on one line.
    package var cellWidth: Int {
        reduce(0) { $0 + ($1.text.isPrintableASCII ? $1.text.utf8.count : $1.text.cellWidth) }
    }

    /// The spans as they are if they fit in `width` cells, or else cut between characters and ended with an ellipsis.
    /// The cost depends on `width`, not on the length of the text.
    package func truncated(toWidth width: Int) -> [Span] {
        guard width > 0 else { return [] }
        // No character takes more cells than bytes.
        guard reduce(0, { $0 + $1.text.utf8.count }) > width, cut(toWidth: width) != nil,
            var kept = cut(toWidth: width - 1)
        else { return self }
        kept[kept.count - 1].text += "…"
        return kept
    }

    /// As much as fits, or nil if that is everything.
    private func cut(toWidth width: Int) -> [Span]? {
        var used = 0
        for (position, span) in enumerated() {
            for (index, character) in zip(span.text.indices, span.text) {
                used += character.cellWidth
                if used > width { return self[..<position] + [Span(String(span.text[..<index]), span.style)] }
            }
        }
        return nil
    }
}
