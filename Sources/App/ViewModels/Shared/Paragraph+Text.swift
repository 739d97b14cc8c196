import PosternModel
import PosternPresentation
import PosternStore

extension Paragraph {
    /// The paragraph with its prefixes and no styles, as a command prints it.
    public var plainText: String {
        let lines = spans.map(\.text).joined().split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return firstPrefix.map(\.text).joined()
            + lines.joined(separator: "\n" + continuationPrefix.map(\.text).joined())
    }

    /// A value after its label, in a column.
    static func fact(_ label: String, _ value: String?) -> [Paragraph] {
        guard let value else { return [] }
        return [
            Paragraph(
                [Span(value)], firstPrefix: [Span(label, .secondary), .spaces(10 - label.count)],
                continuationPrefix: [.spaces(10)])
        ]
    }

    /// The details that there are, on one dim line.
    static func byline(_ details: [String?]) -> [Paragraph] {
        let present = details.compactMap { $0 }
        return present.isEmpty ? [] : [Paragraph(present.joined(separator: " · "), .secondary)]
    }
}

extension [Span] {
    /// The same text, with what the query matches picked out.
    func highlighting(_ query: SearchQuery) -> [Span] {
        guard !query.isEmpty else { return self }
        return flatMap { span in
            var parts: [Span] = []
            var start = span.text.startIndex
            for match in query.matches(in: span.text) {
                parts += [
                    Span(String(span.text[start..<match.lowerBound]), span.style),
                    Span(String(span.text[match]), TextStyle(.warning, [.bold, .underline])),
                ]
                start = match.upperBound
            }
            return parts + [Span(String(span.text[start...]), span.style)]
        }
    }
}

extension String {
    var orUntitled: String { isEmpty ? "(untitled)" : self }

    /// The start of the text in quotes, to name an item in a message.
    var quoted: String { "“\(excerpt(limit: 40).orUntitled)”" }
}
