import PosternMarkup
import PosternModel
import PosternXML

/// A page that was fetched, as elements.
struct WebPage {
    let document: MarkupElement
    /// Every element, in the page's order.
    let elements: [MarkupElement]
    let base: BaseAddress
    /// False if reading stopped at a limit.
    let isWhole: Bool

    init(_ bytes: [UInt8], at address: HTTPURL, charset: String?) {
        let text = Array(bytes.prefix(FeedError.sizeLimit)).utf8(charset: charset, declaredBy: "charset")
        let builder = MarkupBuilder(page: String(decoding: text, as: UTF8.self))
        document = builder.document
        elements = document.descendants
        isWhole = builder.refusal == nil && bytes.count <= FeedError.sizeLimit
        let stated = elements.lazy.filter { $0.name == "base" }.compactMap { $0["href"] }.first
        base = BaseAddress(stated.flatMap { address.resolving($0.trimmed) } ?? address)
    }
}

extension MarkupElement {
    /// The words of an attribute such as `class` or `rel`, in lower case.
    func words(of attribute: String) -> [Substring] {
        self[attribute]?.lowercased().split(whereSeparator: \.isWhitespace) ?? []
    }
}
