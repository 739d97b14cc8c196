import PosternModel
import PosternText

/// The line that stands in Markdown for a block that Markdown cannot express: `<!-- block 5f0c11aa Gallery: Dawn -->`.
///
/// The id is a hash of the block, so it names the same block in every version of the post that has it, and never another.
enum BlockMarker {
    private static let start = "<!-- block "
    private static let idLength = 8
    private static let excerptLength = 40

    /// - Parameter taken: The blocks that have ids already.
    static func id(of html: String, avoiding taken: [String: String]) -> String {
        var id = ""
        var salt = 0
        repeat {
            id = String((String(repeating: "0", count: idLength) + "\(salt)\(html)".stableHash).suffix(idLength))
            salt += 1
        } while taken[id]?.hasSameBytes(as: html) == false
        return id
    }

    static func line(id: String, label: String) -> String { "\(start)\(id) \(label) -->" }

    /// Nil unless the text is one marker and nothing else.
    static func id(ofLine text: String) -> String? {
        places(in: text).first { $0.range.count == text.utf8.count }?.id
    }

    static func label(ofLine text: String) -> String? {
        id(ofLine: text).map { _ in String(text.dropFirst(start.count + idLength).dropLast("-->".count)).trimmingSpace }
    }

    static func places(in text: String) -> [(range: Range<Int>, id: String)] {
        let bytes = Array(text.utf8)
        return bytes.places(of: start).compactMap { place in
            let id = bytes[place.upperBound...].prefix { $0.isDigit || (0x61...0x66).contains($0) }
            let rest = bytes[id.endIndex...].prefix { $0 != 0x0A && $0 != 0x3C && $0 != 0x3E }
            guard id.count == idLength, rest.first == 0x20, bytes.has("-->", at: rest.endIndex - 2) else { return nil }
            return (place.lowerBound..<rest.endIndex + 1, String(decoding: id, as: UTF8.self))
        }
    }

    /// The id of each marker that no longer says what it said, even if the change has left it no marker.
    ///
    /// - Parameter labels: By id. A marker may also have no words at all.
    static func rewordedIDs(in html: String, labels: [String: String]) -> [String] {
        let bytes = Array(html.utf8)
        let whole = Dictionary(uniqueKeysWithValues: places(in: html).map { ($0.range.lowerBound, $0.range) })
        return bytes.places(of: start).compactMap { place in
            let id = String(decoding: bytes[place.upperBound...].prefix(idLength), as: UTF8.self)
            // cmark replaces a null character.
            guard let label = labels[id]?.replacingBytes(of: "\0", with: "\u{FFFD}") else { return nil }
            guard let range = whole[place.lowerBound] else { return id }
            let words = bytes[place.upperBound + idLength..<range.upperBound].dropLast("-->".count)
            return ["", label.trimmingSpace].contains(String(decoding: words, as: UTF8.self).trimmingSpace) ? nil : id
        }
    }

    /// What the block is, and how it starts.
    static func label(of segment: Segment) -> String {
        let name = segment.node?.name ?? ""
        let kind =
            name.hasPrefix("wp:")
            ? BlockName.title(of: name) : segment.isEnclosure ? "Shortcode" : name.isEmpty ? "HTML" : "HTML \(name)"
        let shown = String(decoding: HTMLText.bytes(of: segment.html), as: UTF8.self)
        let words = shown.split(whereSeparator: \.isWhitespace).prefix(excerptLength).joined(separator: " ")
        let label =
            kind.excerpt(limit: excerptLength) + (words.isEmpty ? "" : ": " + words.excerpt(limit: excerptLength))
        // Nothing in it may end the comment, or be taken for a shortcode.
        return label.mappingScalars { "<>[]".unicodeScalars.contains($0) ? "" : nil }.replacingBytes(
            of: "--", with: "–")
    }
}
