import PosternModel
import PosternText

/// One tag of Jekyll's Liquid or one shortcode of Hugo, such as `{{ site.url }}`, `{% raw %}` or `{{< figure >}}`.
struct TemplateTag {
    enum Kind {
        /// Liquid's `{{ … }}`.
        case value
        /// Liquid's `{% … %}`.
        case statement
        case shortcode
    }

    private static let siteAddresses: Set<String> = ["site.baseurl", "site.url", "site.github.url"]
    private static let addressFilters: Set<String> = siteAddresses.union([
        "|", "relative_url", "absolute_url", "prepend:",
    ])

    let kind: Kind
    /// Without their quotes. A `|` or `=` outside quotes is a word of its own.
    let words: [String]
    /// The index just past the tag.
    let end: Int
    private let startsWithQuote: Bool

    /// Nil unless the text starts with a tag.
    init?(startOf text: ArraySlice<UInt8>) {
        let isStatement = text.starts(with: "{%".utf8)
        guard isStatement || text.starts(with: "{{".utf8) else { return nil }
        let inside = text.dropFirst(2).prefix { $0 != UInt8(ascii: "{") && $0 != UInt8(ascii: "}") }
        guard text[inside.endIndex...].starts(with: (isStatement ? "}" : "}}").utf8),
            !isStatement || inside.last == UInt8(ascii: "%")
        else { return nil }
        var content = String(decoding: inside, as: UTF8.self)[...]
        kind = isStatement ? .statement : content.hasPrefix("<") || content.hasPrefix("%") ? .shortcode : .value
        if kind == .shortcode { content = content.dropFirst() }
        if kind != .value { content = content.dropLast() }
        // A hyphen at either end only trims white space.
        content = content.trimmingPrefix("-").dropLast(content.hasSuffix("-") ? 1 : 0)
        words = Self.words(in: content)
        startsWithQuote = content.first { !$0.isWhitespace }.map("\"'".contains) ?? false
        end = inside.endIndex + (isStatement ? 1 : 2)
    }

    var name: String { words.first ?? "" }

    /// Whether it stands for the address of the site itself.
    var isSiteAddress: Bool { kind == .value && words.count == 1 && Self.siteAddresses.contains(name) }

    /// The address that a tag such as `{{ "/a.jpg" | relative_url }}` gives, from the root of the site.
    var address: String? {
        guard kind == .value, startsWithQuote, words.count > 2,
            words.dropFirst().allSatisfy(Self.addressFilters.contains)
        else { return nil }
        let path = name.hasPrefix("/") || name.contains("://") ? name : "/" + name
        return path.replacing(" ", with: "%20")
    }

    /// Hugo's `figure` as a picture in Markdown.
    var picture: String? {
        guard kind == .shortcode, name == "figure", let source = self["src"] else { return nil }
        let caption = ["title", "caption", "attr"].compactMap { self[$0] }.joined(separator: " ")
        let title = caption.isEmpty ? "" : " \"\(Self.escaping("\\\"", in: caption))\""
        let picture = "![\(Self.escaping("\\[]*_`<", in: self["alt"] ?? ""))](\(Self.destination(source))\(title))"
        return self["link"].map { "[\(picture)](\(Self.destination($0)))" } ?? picture
    }

    /// The value of a named argument; nil if it is empty.
    private subscript(key: String) -> String? {
        let index = words.indices.dropLast(2).first { words[$0] == key && words[$0 + 1] == "=" }
        return index.map { words[$0 + 2].oneLine }.flatMap { $0.isEmpty ? nil : $0 }
    }

    private static func destination(_ address: String) -> String {
        address.contains(where: " ()<>\\".contains) ? "<\(escaping("\\<>", in: address))>" : address
    }

    private static func escaping(_ signs: String, in text: String) -> String {
        text.map { signs.contains($0) ? "\\\($0)" : String($0) }.joined()
    }

    private static func words(in text: Substring) -> [String] {
        var words: [String] = []
        var rest = text.drop(while: \.isWhitespace)
        while let first = rest.popFirst() {
            var word = ""
            if "\"'`".contains(first) {
                while let next = rest.popFirst(), next != first {
                    word.append(next == "\\" && rest.first == first ? rest.removeFirst() : next)
                }
            } else {
                let tail = "|=".contains(first) ? "" : rest.prefix { !$0.isWhitespace && !"|=".contains($0) }
                word = String(first) + tail
                rest = rest.dropFirst(tail.count)
            }
            words.append(word)
            rest = rest.drop(while: \.isWhitespace)
        }
        return words
    }
}
