import PosternXML

/// How much prose each element of a page holds.
///
/// A weight is a count of bytes of text outside links, in runs long enough to be sentences. Text counts for less with
/// each piece of furniture around it. It is not left out, since themes put such names on the whole page too.
struct ProseWeights {
    private static let shortestSentence: Int = 25
    private static let furnitureFactor: Double = 0.1
    private static let inlineNames: Set<String> = [
        "abbr", "b", "br", "cite", "code", "del", "em", "font", "i", "ins", "kbd", "mark", "q", "s", "small", "span",
        "strong", "sub", "sup", "time", "u",
    ]

    private struct Entry {
        let role: PageRole
        let weight: Double
        /// What the furniture around it, and itself, leave of its weight.
        let factor: Double
    }

    private var entries: [ObjectIdentifier: Entry] = [:]

    init(_ page: WebPage) {
        _ = weigh(page.document, factor: 1)
    }

    /// With the furniture inside it counted for less, and that around it ignored.
    subscript(element: MarkupElement) -> Double { entries[ObjectIdentifier(element)]?.weight ?? 0 }

    func role(of element: MarkupElement) -> PageRole { entries[ObjectIdentifier(element)]?.role ?? .unknown }

    /// What an element adds to the weight of its parent.
    func share(of element: MarkupElement) -> Double {
        self[element] * (role(of: element) == .furniture ? Self.furnitureFactor : 1)
    }

    /// What an element adds to the weight of the page.
    func shareOfPage(_ element: MarkupElement) -> Double {
        self[element] * (entries[ObjectIdentifier(element)]?.factor ?? 0)
    }

    /// - Returns: The length of the text that continues the parent's own.
    private mutating func weigh(_ element: MarkupElement, factor outerFactor: Double) -> Int {
        let role = PageRole(of: element)
        let factor = outerFactor * (role == .furniture ? Self.furnitureFactor : 1)
        var length = 0
        var weight = 0.0
        for child in element.children {
            switch child {
            case .text(let text):
                length += text.utf8.count { $0 > 0x20 }
            case .element(let inner):
                length += weigh(inner, factor: factor)
                weight += share(of: inner)
            }
        }
        let isInline = Self.inlineNames.contains(element.name)
        if !isInline, length >= Self.shortestSentence, !element.isHeading { weight += Double(length) }
        if element.name == "a", element["href"] != nil { weight = 0 }
        entries[ObjectIdentifier(element)] = Entry(role: role, weight: weight, factor: factor)
        return isInline ? length : 0
    }
}
