extension [Passage] {
    /// Makes one passage of HTML that opens an element, the Markdown within, and the HTML that closes it. A block must
    /// close what it opens.
    func joiningOpenHTML() -> [Passage] {
        guard contains(where: { $0.kind == .html }) else { return self }
        // The HTML is read as one text, in which each passage starts at a known place.
        var starts: [Int] = []
        var text = ""
        for passage in self {
            starts.append(text.utf8.count)
            text += (passage.kind == .html ? passage.text : "") + "\n"
        }
        var elements = HTMLSource(text).nodes.filter(\.isPaired).map(\.range)[...]
        var result: [Passage] = []
        var first = 0
        while first < count {
            var last = first
            while last + 1 < count, let element = elements.first, element.lowerBound < starts[last + 1] {
                if element.upperBound > starts[last + 1] { last += 1 } else { elements.removeFirst() }
            }
            result.append(last == first ? self[first] : Self.joining(self[first...last]))
            first = last + 1
        }
        return result
    }

    private static func joining(_ passages: ArraySlice<Passage>) -> Passage {
        let isInBlock = passages.first?.text.hasPrefix("<!-- wp:") == true
        let writer = PassageWriter(style: isInBlock ? .blocks : .tags)
        let parts = passages.map { $0.kind == .html || $0.kind == .shortcode ? $0.text : writer.html(of: $0) }
        return Passage(kind: .html, text: parts.joined(separator: "\n"))
    }
}
