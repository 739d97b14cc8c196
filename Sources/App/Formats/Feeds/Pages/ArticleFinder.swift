import PosternXML

/// Chooses the element of a page that holds its article.
struct ArticleFinder {
    /// Less prose than this is a notice or a login page, unless the page marks it as an article.
    private static let leastWeight: Double = 120
    /// On a page with less prose than this, the one marked text is the article whatever it holds.
    private static let sparsePageWeight: Double = 1000
    /// The part of an element's prose that one child must hold to be taken for the article.
    private static let dominantPart: Double = 0.7
    /// The part of the page's prose below which a marked text is a teaser for another article.
    private static let leastMarkedPart: Double = 0.2
    private static let proseNames: Set<String> = ["p", "pre", "blockquote", "ul", "ol", "dl", "figure"]

    let page: WebPage
    let weights: ProseWeights

    var container: MarkupElement? {
        if let marked { return marked }
        var current = page.document
        while let inner = dominantChild(of: current) { current = inner }
        return weights[current] >= Self.leastWeight ? current : nil
    }

    /// The element that the page itself marks as the text.
    private var marked: MarkupElement? {
        let candidates = page.elements.filter { weights.role(of: $0) == .articleText }
        guard let best = candidates.max(by: { weights.shareOfPage($0) < weights.shareOfPage($1) }) else { return nil }
        let total = weights[page.document]
        // A comic or a photograph has no prose, and nor has the rest of its page.
        if candidates.count == 1, total < Self.sparsePageWeight { return best }
        // Advertisements may cut a text into several marked parts.
        let parent = page.elements.first { $0.elements.contains { $0 === best } }
        let isPart = parent?.elements.contains { $0 !== best && weights.role(of: $0) == .articleText } == true
        guard let text = isPart ? parent : best else { return nil }
        let alike = candidates.filter { $0["class"] == best["class"] }.map(weights.shareOfPage).reduce(0, +)
        let share = weights.shareOfPage(text)
        return share >= alike * Self.dominantPart && share >= total * Self.leastMarkedPart ? text : nil
    }

    /// Nil if going further in would leave a part of the article behind.
    private func dominantChild(of element: MarkupElement) -> MarkupElement? {
        let children = element.elements
        guard let best = children.max(by: { weights.share(of: $0) < weights.share(of: $1) }),
            weights[best] > 0, weights.share(of: best) >= weights[element] * Self.dominantPart,
            !Self.proseNames.contains(best.name)
        else { return nil }
        if ["html", "body", "main", "article"].contains(best.name) { return best }
        let continuesText = children.contains { sibling in
            guard sibling !== best, weights[sibling] > 0, weights.role(of: sibling) != .furniture else { return false }
            let isLikeBest = sibling.name == best.name && sibling["class"] == best["class"] && sibling["id"] == nil
            return Self.proseNames.contains(sibling.name) || sibling.name == "section" || isLikeBest
        }
        return continuesText ? nil : best
    }
}
