/// Finds a text in a buffer, whatever its case.
struct TextFinder {
    private let wanted: [String]
    /// The bytes with which a match can start.
    private let firstBytes: (lower: UInt8?, upper: UInt8?)

    init(_ query: String) {
        wanted = query.unicodeScalars.map(\.properties.lowercaseMapping)
        firstBytes = (query.lowercased().utf8.first, query.uppercased().utf8.first)
    }

    func match(startingIn range: Range<Int>, of buffer: TextBuffer, backwards: Bool = false) -> Range<Int>? {
        guard !wanted.isEmpty else { return nil }
        let bytes = buffer.text.utf8.span
        for step in 0..<range.count {
            let offset = backwards ? range.upperBound - 1 - step : range.lowerBound + step
            guard bytes[offset] == firstBytes.lower || bytes[offset] == firstBytes.upper else { continue }
            let found = buffer[offset..<buffer.end].unicodeScalars.prefix(wanted.count)
            if found.lazy.map(\.properties.lowercaseMapping).elementsEqual(wanted) {
                return offset..<offset + Substring(found).utf8.count
            }
        }
        return nil
    }
}
