import PosternPlatform
import PosternRenderer

/// Text in the form in which it is compared, with the way back to offsets in the text as it was written.
struct FoldedText {
    /// A character that did not become one character of the same length.
    private struct Change {
        let folded: Range<Int>
        let source: Range<Int>
    }

    /// How many bytes have been added, before folding.
    private(set) var sourceLength = 0
    private var bytes: [UInt8] = []
    private var changes: [Change] = []
    private var cache: [Unicode.Scalar: (bytes: [UInt8], keepsShape: Bool)] = [:]
    private let folding: (Unicode.Scalar) -> String

    /// - Parameter folding: What a character outside ASCII becomes.
    init(folding: @escaping (Unicode.Scalar) -> String) {
        self.folding = folding
    }

    /// Adds text, whose own line breaks count as spaces.
    mutating func append(_ text: String) {
        for scalar in WrappedParagraph.expandingTabs(in: text).unicodeScalars {
            guard scalar.isASCII else {
                appendFolded(scalar)
                continue
            }
            let byte = UInt8(truncatingIfNeeded: scalar.value)
            bytes.append(byte <= 0x0A ? 0x20 : byte >= 0x41 && byte <= 0x5A ? byte + 0x20 : byte)
            sourceLength += 1
        }
    }

    /// Adds a byte that no match can cross.
    mutating func endParagraph() {
        bytes.append(0x0A)
        sourceLength += 1
    }

    /// Where `query` is in the text as it was written: whole characters, in order and not overlapping.
    mutating func ranges(of query: String) -> [Range<Int>] {
        var needle = FoldedText(folding: folding)
        needle.append(query)
        let length = needle.bytes.count
        var ranges: [Range<Int>] = []
        for offset in offsets(of: needle.bytes) {
            let range = sourceOffset(offset, roundingUp: false)..<sourceOffset(offset + length, roundingUp: true)
            if range.lowerBound >= ranges.last?.upperBound ?? 0 { ranges.append(range) }
        }
        return ranges
    }

    private mutating func offsets(of needle: [UInt8]) -> [Int] {
        guard !needle.isEmpty else { return [] }
        let wanted = needle.map(CChar.init(bitPattern:)) + [0]
        bytes.append(0)
        defer { bytes.removeLast() }
        return bytes.withUnsafeBytes { bytes in
            guard let base = bytes.bindMemory(to: CChar.self).baseAddress else { return [] }
            var found: [Int] = []
            while let match = strstr(base + (found.last.map { $0 + needle.count } ?? 0), wanted) {
                found.append(UnsafePointer(match) - base)
            }
            return found
        }
    }

    private mutating func appendFolded(_ scalar: Unicode.Scalar) {
        let length = UTF8.width(scalar)
        let result = cache[scalar] ?? fold(scalar)
        if !result.keepsShape {
            let folded = bytes.count..<bytes.count + result.bytes.count
            changes.append(Change(folded: folded, source: sourceLength..<sourceLength + length))
        }
        bytes += result.bytes
        sourceLength += length
    }

    private mutating func fold(_ scalar: Unicode.Scalar) -> (bytes: [UInt8], keepsShape: Bool) {
        let text = folding(scalar)
        let keepsShape = text.unicodeScalars.count == 1 && text.utf8.count == UTF8.width(scalar)
        cache[scalar] = (Array(text.utf8), keepsShape)
        return (Array(text.utf8), keepsShape)
    }

    /// - Parameter roundingUp: Whether an offset inside what one character became means that character's end.
    private func sourceOffset(_ offset: Int, roundingUp: Bool) -> Int {
        let earlier = changes.partitionPoint { $0.folded.lowerBound > offset }
        guard earlier > 0 else { return offset }
        let change = changes[earlier - 1]
        if offset >= change.folded.upperBound { return change.source.upperBound + offset - change.folded.upperBound }
        return roundingUp && offset > change.folded.lowerBound ? change.source.upperBound : change.source.lowerBound
    }
}
