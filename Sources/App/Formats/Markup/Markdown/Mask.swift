/// Stands numbered tokens in for parts of a text while cmark reads it, and finds them again in what cmark gives.
///
/// A token is made of the last two characters for private use, which Markdown treats as letters.
struct Mask {
    private static let start = "\u{10FFFC}"
    private static let end = "\u{10FFFD}"

    let maskedText: String
    private let parts: [String]

    /// Nothing is masked in a text that holds those characters itself.
    init(_ bytes: [UInt8], hiding ranges: [Range<Int>]) {
        let ranges = bytes.offset(of: Self.start) == nil ? ranges : []
        parts = ranges.map { String(decoding: bytes[$0], as: UTF8.self) }
        maskedText = bytes.replacing(ranges.enumerated().map { ($1, "\(Self.start)\($0)\(Self.end)") })
    }

    func revealing(_ text: String) -> String {
        guard !parts.isEmpty else { return text }
        let bytes = Array(text.utf8)
        return bytes.replacing(tokens(in: bytes).map { ($0.range, parts[$0.number]) })
    }

    /// The number of the part whose token the text starts with.
    func leadingPart(of text: String) -> Int? {
        tokens(in: Array(text.utf8)).first { $0.range.lowerBound == 0 }?.number
    }

    private func tokens(in bytes: [UInt8]) -> [(range: Range<Int>, number: Int)] {
        bytes.places(of: Self.start).compactMap { place in
            let digits = bytes[place.upperBound...].prefix(while: \.isDigit)
            guard bytes.has(Self.end, at: digits.endIndex), let number = Int(String(decoding: digits, as: UTF8.self)),
                parts.indices.contains(number)
            else { return nil }
            return (place.lowerBound..<digits.endIndex + Self.end.utf8.count, number)
        }
    }
}
