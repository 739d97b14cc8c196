/// An opening tag whose attributes can be read and changed. What is not changed keeps its spelling.
struct StartTag {
    private struct Attribute {
        let name: String
        /// With the white space before it.
        let range: Range<Int>
        /// Without its quotes.
        let value: Range<Int>
    }

    private var bytes: [UInt8]
    private var attributes: [Attribute] = []
    private var nameEnd = 0

    init(_ html: String) {
        bytes = Array(html.utf8)
        readAttributes()
    }

    var html: String { String(decoding: bytes, as: UTF8.self) }
    var attributeNames: [String] { attributes.map(\.name) }

    var classes: [String] {
        get { self["class"]?.split(whereSeparator: \.isWhitespace).map(String.init) ?? [] }
        set { if newValue != classes { self["class"] = newValue.isEmpty ? nil : newValue.joined(separator: " ") } }
    }

    /// An attribute's value, with its entities decoded.
    subscript(name: String) -> String? {
        get { valueRange(of: name).map { String(decoding: bytes[$0], as: UTF8.self).decodingEntities } }
        set {
            guard newValue != self[name] else { return }
            let end = attributes.last?.range.upperBound ?? nameEnd
            let range = attributes.first { $0.name == name }?.range ?? end..<end
            let space = bytes[range].prefix(while: \.isSpace)
            let lead = space.isEmpty ? " " : String(decoding: space, as: UTF8.self)
            bytes.replaceSubrange(
                range, with: (newValue.map { "\(lead)\(name)=\"\($0.escapedForAttribute)\"" } ?? "").utf8)
            readAttributes()
        }
    }

    /// Where an attribute's value is, counted from the `<`.
    func valueRange(of name: String) -> Range<Int>? { attributes.first { $0.name == name }?.value }

    private mutating func readAttributes() {
        attributes = []
        let inside = bytes.dropLast(bytes.suffix(2).elementsEqual("/>".utf8) ? 2 : 1)
        nameEnd = inside.prefix { !$0.isSpace }.endIndex
        var rest = inside[nameEnd...]
        while case let name = rest.drop(while: \.isSpace).prefix(while: { !$0.isSpace && $0 != 0x3D }), !name.isEmpty {
            var value = name.endIndex..<name.endIndex
            var end = name.endIndex
            let afterName = inside[end...].drop(while: \.isSpace)
            if afterName.first == UInt8(ascii: "=") {
                let text = afterName.dropFirst().drop(while: \.isSpace)
                let quote = text.first.flatMap { $0 == 0x22 || $0 == 0x27 ? $0 : nil }
                let found =
                    quote.map { quote in text.dropFirst().prefix { $0 != quote } } ?? text.prefix { !$0.isSpace }
                value = found.indices
                end = min(found.endIndex + (quote == nil ? 0 : 1), inside.endIndex)
            }
            let key = String(decoding: name, as: UTF8.self).lowercased()
            attributes.append(Attribute(name: key, range: rest.startIndex..<end, value: value))
            rest = inside[end...]
        }
    }
}
