import PosternPresentation

extension Paragraph {
    /// The paragraph with its prefixes and no styles, as a command prints it.
    public var plainText: String {
        let lines = spans.map(\.text).joined().split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return firstPrefix.map(\.text).joined()
            + lines.joined(separator: "\n" + continuationPrefix.map(\.text).joined())
    }

    /// One paragraph for each line of the text.
    static func lines(of text: String, prefix: [Span] = []) -> [Paragraph] {
        text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            .map { Paragraph([Span(String($0))], firstPrefix: prefix) }
    }

    /// The details that there are, on one dim line.
    static func byline(_ details: [String?]) -> [Paragraph] {
        let present = details.compactMap { $0 }
        return present.isEmpty ? [] : [Paragraph(present.joined(separator: " · "), .secondary)]
    }
}
