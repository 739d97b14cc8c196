import PosternXML

/// Copies an article without the furniture that themes and plug-ins put inside it.
struct ArticleCleaner {
    private static let keptAttributes: Set<String> = ["alt", "title", "start", "colspan", "rowspan", "type", "checked"]
    /// A page that loads its pictures late has a stand-in in `src`, and the real address where its script looks.
    private static let sourceAttributes: [String] = [
        "data-src", "data-lazy-src", "data-original", "data-srcset", "data-lazy-srcset", "src", "srcset",
    ]
    private static let lineNumberClasses: Set<Substring> = ["ln", "lnt", "lineno", "linenos", "line-numbers-rows"]

    private let base: BaseAddress
    private let weights: ProseWeights
    private let container: MarkupElement
    private var hasText: Bool = false
    /// The address of the picture just before, if nothing has come since.
    private var lastPicture: String?

    init(base: BaseAddress, weights: ProseWeights, container: MarkupElement) {
        self.base = base
        self.weights = weights
        self.container = container
    }

    mutating func article() -> MarkupElement { copy(container, isCode: false) }

    private mutating func copy(_ element: MarkupElement, isCode: Bool) -> MarkupElement {
        let result = MarkupElement(name: element.name, attributes: attributes(of: element))
        let holdsCode = isCode || element.name == "pre" || element.name == "code"
        for child in element.children {
            switch child {
            case .text(let text):
                result.children.append(child)
                guard text.utf8.contains(where: { $0 > 0x20 }) else { continue }
                hasText = true
                lastPicture = nil
            case .element(let inner):
                guard !isLeftOut(inner, from: element, isCode: holdsCode) else { continue }
                if inner.name == "img" { lastPicture = source(of: inner) }
                let innerCopy = copy(inner, isCode: holdsCode)
                result.children += inner.name == "noscript" ? innerCopy.children : [.element(innerCopy)]
            }
        }
        return result
    }

    private func isLeftOut(_ element: MarkupElement, from parent: MarkupElement, isCode: Bool) -> Bool {
        if element.name == "script" || element.name == "style" { return true }
        // Highlighted code has classes such as `comment` and `meta`.
        if isCode { return element.name == "button" || Self.isLineNumber(element) }
        switch element.name {
        case "meta", "link", "base": return true
        case "h1" where !hasText: return true  // The title, which the post has already.
        case "img": return isNeedless(picture: element)
        case "input": return element["type"] != "checkbox"
        case "noscript": return !element.descendants.contains { $0.name == "img" || $0.name == "iframe" }
        case "footer" where parent.name == "blockquote": return false
        case "a" where ["#", "¶", "§"].contains(element.text): return true
        case "td": return Self.isColumnOfLineNumbers(element)
        default: return weights.role(of: element) == .furniture && weights.share(of: element) < weights[container] / 2
        }
    }

    /// Whether it is a stand-in, a counting pixel, or the copy of a lazy picture for browsers without scripts.
    private func isNeedless(picture: MarkupElement) -> Bool {
        guard let source = source(of: picture) else { return true }
        return source == lastPicture || (picture["width"] == "1" && picture["height"] == "1")
    }

    /// A highlighter marks one by a class or, without a style sheet, as text that cannot be selected.
    private static func isLineNumber(_ element: MarkupElement) -> Bool {
        element.words(of: "class").contains(where: lineNumberClasses.contains)
            || element["style"]?.holds("user-select:none") == true
    }

    private static func isColumnOfLineNumbers(_ cell: MarkupElement) -> Bool {
        cell.text.allSatisfy { $0.isNumber || $0.isWhitespace } && cell.descendants.contains(where: isLineNumber)
    }

    private func attributes(of element: MarkupElement) -> [MarkupElement.Attribute] {
        var kept = element.attributes.filter { Self.keptAttributes.contains($0.name) }
        if let classes = element["class"], classes.holds("footnotes") {
            kept.append(MarkupElement.Attribute("class", classes))
        }
        if let href = element["href"]?.nonBlank,
            let link = href.hasPrefix("#") || href.hasPrefix("mailto:") ? href : base.absolute(href)
        {
            kept.append(MarkupElement.Attribute("href", link))
        }
        if let source = source(of: element) { kept.append(MarkupElement.Attribute("src", source)) }
        return kept
    }

    private func source(of element: MarkupElement) -> String? {
        guard ["img", "iframe", "video", "audio", "source", "embed"].contains(element.name) else { return nil }
        return Self.sourceAttributes.lazy.compactMap { name in
            guard name.hasSuffix("srcset") else { return base.absolute(element[name]) }
            let first = element[name]?.split(whereSeparator: \.isWhitespace).first ?? ""
            return base.absolute(String(first.dropLast(first.hasSuffix(",") ? 1 : 0)))
        }.first
    }
}
