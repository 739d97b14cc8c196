import PosternModel
import PosternText
import PosternXML

/// The address that relative ones start from.
struct BaseAddress {
    /// A longer base is ignored, since it would be copied into every address.
    private static let lengthLimit: Int = 1000

    /// Kept as text, since most feeds have no relative address for which it would have to be parsed.
    private let text: String
    /// Whether the document stated it, with `xml:base`.
    private(set) var isStated: Bool = false

    init(_ url: HTTPURL) {
        text = url.description
    }

    private init?(text: String) {
        guard text.utf8.count <= Self.lengthLimit else { return nil }
        self.text = text
    }

    /// The base that holds inside an element.
    func inside(_ element: MarkupElement) -> BaseAddress {
        guard var base = absolute(element["xml:base"]).flatMap(BaseAddress.init(text:)) else { return self }
        base.isStated = true
        return base
    }

    /// The base of an article's body: the stated one, or else the article's link, or else the feed's address.
    func forBody(link: String?) -> BaseAddress {
        guard !isStated, let link else { return self }
        return BaseAddress(text: link) ?? self
    }

    /// The full address, with its fragment. Nil unless it is http or https.
    func absolute(_ reference: String?) -> String? {
        guard let reference = reference?.nonBlank else { return nil }
        if Self.isPlainAbsolute(reference) { return reference }
        if let address = resolvingPlainPath(reference) { return address }
        let unbroken = String(reference.unicodeScalars.filter { $0 >= " " })
        guard let url = HTTPURL(text)?.resolving(unbroken) else { return nil }
        let fragment = unbroken.unicodeScalars.drop { $0 != "#" }.filter { $0 != " " && !$0.isTerminalControl }
        return url.description + String(String.UnicodeScalarView(fragment))
    }

    /// The HTML with each relative link and source made absolute, and all else as it was.
    func resolvingAddresses(in html: String) -> String {
        var cursor = ByteCursor(Array(html.utf8))
        var result: [UInt8] = []
        var copied = 0
        // The reader resolves whatever is left in a body that is nothing but links.
        let growthLimit = cursor.bytes.count * 4 + 4096
        while result.count < growthLimit, cursor.take(through: "<") != nil {
            guard cursor.peek()?.startsName == true else { continue }
            while result.count < growthLimit, let (name, value) = Self.nextAttribute(&cursor) {
                guard Self.isRelative(value), Self.holdsAddress(name) else { continue }
                guard let address = absolute(String(decoding: value, as: UTF8.self)) else { continue }
                result += cursor.bytes[copied..<value.startIndex]
                result += address.percentEncoded { $0 == "'" || $0 == "\"" }.utf8
                copied = value.endIndex
            }
        }
        return copied == 0 ? html : String(decoding: result + cursor.bytes[copied...], as: UTF8.self)
    }

    /// Joins a path that has no dot segments and needs no encoding, which takes a fraction of the time of a parse.
    private func resolvingPlainPath(_ reference: String) -> String? {
        let isPlain = reference.utf8.allSatisfy { Unicode.Scalar($0).isPlainInPath }
        guard isPlain, !reference.hasPrefix("."), !reference.hasPrefix("//"), !reference.holds("/.") else { return nil }
        let path = text.utf8.prefix { $0 != UInt8(ascii: "?") && $0 != UInt8(ascii: "#") }
        let slashes = path.indices.filter { path[$0] == UInt8(ascii: "/") }
        // The first two are those of the scheme.
        guard let first = slashes.dropFirst(2).first, let last = slashes.last else { return nil }
        let isFromRoot = reference.hasPrefix("/")
        return String(decoding: isFromRoot ? path[..<first] : path[...last], as: UTF8.self) + reference
    }

    /// Whether it is a web address that needs no encoding and has no user in it.
    private static func isPlainAbsolute(_ reference: String) -> Bool {
        let bytes = reference.utf8
        guard let scheme = ["https://", "http://"].first(where: { bytes.starts(with: $0.utf8) }) else { return false }
        let host = bytes.dropFirst(scheme.utf8.count).prefix { $0 != UInt8(ascii: "/") }
        return !host.isEmpty && !host.contains(UInt8(ascii: "@")) && bytes.allSatisfy { $0 > 0x20 && $0 < 0x7F }
    }

    /// Nil at the end of the tag.
    private static func nextAttribute(_ cursor: inout ByteCursor) -> (ArraySlice<UInt8>, ArraySlice<UInt8>)? {
        while true {
            cursor.take { !$0.continuesName && $0 != ">" }
            let name = cursor.take(while: \.continuesName)
            guard !name.isEmpty else { return nil }
            cursor.take { $0 <= " " }
            guard cursor.peek() == "=" else { continue }
            cursor.offset += 1
            cursor.take { $0 <= " " }
            return (name, cursor.takeQuoted() ?? cursor.take { $0 > " " && $0 != ">" })
        }
    }

    private static func holdsAddress(_ name: ArraySlice<UInt8>) -> Bool {
        ["href", "src", "data-src", "poster"].contains(String(decoding: name, as: UTF8.self).lowercased())
    }

    /// False for a link within the page too, such as a footnote's, and for one that hides behind references.
    private static func isRelative(_ value: ArraySlice<UInt8>) -> Bool {
        guard let first = value.first, first != UInt8(ascii: "#") else { return false }
        let delimiter = value.first { ":/?&".utf8.contains($0) }
        return delimiter != UInt8(ascii: ":") && delimiter != UInt8(ascii: "&")
    }
}

extension Unicode.Scalar {
    fileprivate var isPlainInPath: Bool { isASCII && self != ":" && (continuesName || self == "/" || self == "%") }
}
