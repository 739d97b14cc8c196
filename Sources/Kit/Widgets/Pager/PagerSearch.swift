import PosternPlatform
import PosternPresentation
import PosternRenderer

/// Finds text in paragraphs, whatever its case, in time linear in their length.
struct PagerSearch {
    typealias Anchor = PagerLayout.Anchor

    /// Every paragraph in lowercase, each followed by a line break, and then a NUL.
    private var folded: [UInt8] = []
    /// Where each paragraph starts in `folded`.
    private var starts: [Int] = []
    private var matches: [Int] = []
    private var matchLength = 0
    private var current = 0

    /// Whether the offsets hold only at one width, since a table is searched as it is laid out.
    let dependsOnWidth: Bool

    init(_ paragraphs: [Paragraph], width: Int) {
        dependsOnWidth = paragraphs.contains { $0.table != nil }
        var lowercase: [Unicode.Scalar: [UInt8]] = [:]
        for paragraph in paragraphs {
            starts.append(folded.count)
            let spans =
                paragraph.table == nil ? paragraph.spans : [Span(WrappedParagraph(paragraph, width: width).text)]
            for span in spans { folded += Self.fold(span.text, cache: &lowercase) }
            folded.append(0x0A)
        }
        folded.append(0)
    }

    /// Such as "3 of 12 matches".
    var summary: String {
        matches.isEmpty ? "no match" : "\(current + 1) of \(matches.count) \(matches.count == 1 ? "match" : "matches")"
    }

    var currentMatch: Anchor? {
        guard matches.indices.contains(current) else { return nil }
        let paragraph = starts.partitionPoint { $0 > matches[current] } - 1
        return Anchor(paragraph: paragraph, offset: matches[current] - starts[paragraph])
    }

    /// Finds every match, and makes current the first that is not before `origin`, or else the very first.
    mutating func find(_ query: String, from origin: Anchor) {
        var cache: [Unicode.Scalar: [UInt8]] = [:]
        let needle = Self.fold(query, cache: &cache).map(CChar.init(bitPattern:)) + [0]
        let length = needle.count - 1
        matchLength = length
        matches = folded.withUnsafeBytes { bytes in
            guard length > 0, let base = bytes.bindMemory(to: CChar.self).baseAddress else { return [] }
            var found: [Int] = []
            while let match = strstr(base + (found.last.map { $0 + length } ?? 0), needle) {
                found.append(UnsafePointer(match) - base)
            }
            return found
        }
        let from = starts.indices.contains(origin.paragraph) ? starts[origin.paragraph] + origin.offset : 0
        current = matches.partitionPoint { $0 >= from } % max(matches.count, 1)
    }

    /// Goes to a later or an earlier match, wrapping around at the ends.
    mutating func step(by distance: Int) {
        if !matches.isEmpty { current = (current + distance + matches.count) % matches.count }
    }

    /// The matches that touch some bytes of a paragraph.
    func highlights(in paragraph: Int, bytes: Range<Int>) -> [(bytes: Range<Int>, attributes: TextAttributes)] {
        guard starts.indices.contains(paragraph) else { return [] }
        let start = starts[paragraph]
        let first = matches.partitionPoint { $0 + matchLength > start + bytes.lowerBound }
        return (first..<matches.count).prefix { matches[$0] < start + bytes.upperBound }.map { index in
            let offset = matches[index] - start
            return (offset..<offset + matchLength, index == current ? [.reverse, .bold, .underline] : .reverse)
        }
    }

    /// Lowercases only where that keeps the length, so that an offset means the same before and after.
    private static func fold(_ text: String, cache: inout [Unicode.Scalar: [UInt8]]) -> [UInt8] {
        let text = WrappedParagraph.expandingTabs(in: text)
        var bytes = Array(text.utf8)
        var offset = 0
        while offset < bytes.count {
            let byte = bytes[offset]
            if byte < 0x80 {
                if byte >= 0x41, byte <= 0x5A {
                    bytes[offset] = byte + 0x20
                } else if byte <= 0x0A {
                    bytes[offset] = 0x20
                }
                offset += 1
                continue
            }
            let scalar = text.unicodeScalars[text.utf8.index(text.startIndex, offsetBy: offset)]
            let lowercase = cache[scalar] ?? Array(scalar.properties.lowercaseMapping.utf8)
            cache[scalar] = lowercase
            let length = UTF8.width(scalar)
            if lowercase.count == length { bytes.replaceSubrange(offset..<offset + length, with: lowercase) }
            offset += length
        }
        return bytes
    }
}
