/// One tag of a WordPress shortcode, such as `[gallery ids="1,2"]` or `[/caption]`.
///
/// Only the site knows which names it has, so a tag is told from words in brackets by its form.
struct Shortcode {
    let name: String
    let range: Range<Int>
    let isClosing: Bool
    let hasAttributes: Bool

    init?(in bytes: [UInt8], at start: Int) {
        guard bytes.has("[", at: start) else { return nil }
        isClosing = bytes.has("/", at: start + 1)
        let word = bytes[(start + (isClosing ? 2 : 1))...].prefix {
            $0.isLetter || $0.isDigit || $0 == 0x2D || $0 == 0x5F
        }
        let rest = Array(bytes[word.endIndex...].prefix { $0 != 0x5B && $0 != 0x5D && $0 != 0x60 })
        let end = word.endIndex + rest.count
        guard word.first?.isLetter == true, bytes.has("]", at: end) else { return nil }
        hasAttributes = rest.first?.isSpace == true && (rest.contains(0x3D) || rest.offset(of: "://") != nil)
        guard hasAttributes || rest.allSatisfy({ $0.isSpace || $0 == 0x2F }) else { return nil }
        name = String(decoding: word, as: UTF8.self)
        range = start..<end + 1
    }

    var closingTag: String { "[/\(name)]" }

    static func tags(in bytes: [UInt8]) -> [Shortcode] {
        bytes.places(of: "[").compactMap { Shortcode(in: bytes, at: $0.lowerBound) }
    }

    /// Whether the text is nothing but shortcodes, with whatever they enclose.
    static func fills(_ text: String) -> Bool {
        guard text.utf8.first == UInt8(ascii: "["), text.utf8.last == UInt8(ascii: "]") else { return false }
        let bytes = Array(text.utf8)
        var ends = closingEnds(in: bytes)
        var offset = 0
        while let tag = Shortcode(in: bytes, at: offset) {
            let end = tag.endOfEnclosure(among: &ends) ?? tag.range.upperBound
            offset = bytes[end...].prefix(while: \.isSpace).endIndex
        }
        return offset == bytes.count
    }

    /// By name, where each closing tag ends.
    static func closingEnds(in bytes: [UInt8], within range: Range<Int>? = nil) -> [String: ArraySlice<Int>] {
        let base = range?.lowerBound ?? 0
        let closers = tags(in: range.map { Array(bytes[$0]) } ?? bytes).filter(\.isClosing)
        return Dictionary(grouping: closers, by: \.name).mapValues { $0.map { base + $0.range.upperBound }[...] }
    }

    /// The end of the next tag that closes this one. Those before it are dropped, so ask for tags in their order.
    func endOfEnclosure(among ends: inout [String: ArraySlice<Int>]) -> Int? {
        guard !isClosing else { return nil }
        ends[name] = ends[name]?.drop { $0 <= range.upperBound }
        return ends[name]?.first
    }

    /// The stretches that Markdown must leave alone: tags with attributes, closing tags, and a web address between two.
    static func literalRanges(in bytes: [UInt8]) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        for tag in tags(in: bytes) where tag.range.lowerBound >= ranges.last?.upperBound ?? 0 {
            let end = tag.range.upperBound
            let isLink = bytes.has("(", at: end) || bytes.has("]:", at: end - 1) && !tag.isClosing
            let isEscaped = bytes.has("\\", at: tag.range.lowerBound - 1)
            guard !isLink, !isEscaped, !bytes[tag.range].contains(0x0A) else { continue }
            let address = bytes[end...].prefix { !$0.isSpace && $0 != 0x5B && $0 != 0x60 }
            if bytes.has("http", at: end), bytes.has(tag.closingTag, at: address.endIndex) {
                ranges.append(tag.range.lowerBound..<address.endIndex + tag.closingTag.utf8.count)
            } else if tag.hasAttributes || tag.isClosing {
                ranges.append(tag.range)
            }
        }
        return ranges
    }
}
