/// An element of XML or HTML that keeps its text and its elements in their order, as prose needs.
public final class MarkupElement {
    public enum Child {
        case text(String)
        case element(MarkupElement)
    }

    public struct Attribute {
        /// With its prefix, as `xml:base`.
        public let name: String
        public let value: String

        public init(_ name: String, _ value: String) {
            self.name = name
            self.value = value
        }
    }

    /// Without its prefix.
    public let name: String
    public let prefix: String
    /// Empty if there is none, or if the prefix was never declared.
    public let namespace: String
    public var attributes: [Attribute]
    public var children: [Child] = []

    public init(name: String, prefix: String = "", namespace: String = "", attributes: [Attribute] = []) {
        self.name = name
        self.prefix = prefix
        self.namespace = namespace
        self.attributes = attributes
    }

    public subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

    /// The elements directly inside.
    public var elements: [MarkupElement] {
        children.compactMap { if case .element(let element) = $0 { element } else { nil } }
    }

    /// All the elements inside, in the order in which they open.
    public var descendants: [MarkupElement] {
        var found: [MarkupElement] = []
        var waiting = Array(elements.reversed())
        while let next = waiting.popLast() {
            found.append(next)
            waiting += next.elements.reversed()
        }
        return found
    }

    /// All the text inside, however deep.
    public var text: String {
        var result = ""
        for child in children {
            switch child {
            case .text(let text): result += text
            case .element(let element): result += element.text
            }
        }
        return result
    }
}
