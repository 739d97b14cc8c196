import PosternModel
import PosternPresentation

extension Paragraph {
    private static let labelWidth: Int = 10

    /// Says what went wrong, in the place of what could not be read.
    public init(failure error: any Error) {
        self.init(String(describing: error), TextStyle(.error))
    }

    /// The paragraph with its prefixes and no styles, as a command prints it. Struck text is between `~~`, since it
    /// would otherwise say the opposite of what was meant.
    public var plainText: String {
        let text = spans.map { $0.style.attributes.contains(.strike) ? "~~\($0.text)~~" : $0.text }.joined()
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return firstPrefix.map(\.text).joined()
            + lines.joined(separator: "\n" + continuationPrefix.map(\.text).joined())
    }

    /// A value after its label, in a column. Nothing if there is no value.
    public static func fact(_ label: String, _ value: String?) -> [Paragraph] {
        guard let value else { return [] }
        let prefix = [Span(label, .secondary), .spaces(labelWidth - label.count)]
        return [Paragraph([Span(value)], firstPrefix: prefix, continuationPrefix: [.spaces(labelWidth)])]
    }

    /// The details that there are, on one dim line.
    public static func byline(_ details: [String?]) -> [Paragraph] {
        let present = details.compactMap { $0 }
        return present.isEmpty ? [] : [Paragraph(present.joined(separator: " · "), .secondary)]
    }
}

extension [Paragraph] {
    func highlighting(_ query: SearchQuery) -> [Paragraph] {
        guard !query.isEmpty else { return self }
        return map { paragraph in
            var highlighted = paragraph
            highlighted.spans = paragraph.spans.highlighting(query)
            return highlighted
        }
    }
}

extension [Span] {
    /// The same text, with what the query matches picked out.
    public func highlighting(_ query: SearchQuery) -> [Span] {
        guard !query.isEmpty else { return self }
        return flatMap { span in
            var parts: [Span] = []
            var start = span.text.startIndex
            for match in query.matches(in: span.text) {
                parts.append(Span(String(span.text[start..<match.lowerBound]), span.style))
                parts.append(
                    Span(
                        String(span.text[match]), TextStyle(.warning, [.bold, .underline]).linking(to: span.style.link))
                )
                start = match.upperBound
            }
            return parts + [Span(String(span.text[start...]), span.style)]
        }
    }
}
