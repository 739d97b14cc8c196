import PosternPresentation
import PosternRenderer

/// The lines of many paragraphs at one width, wrapped only where they are looked at.
final class PagerLayout {
    /// One line on screen.
    struct Line: Comparable {
        var paragraph: Int
        var number: Int

        static func < (lhs: Line, rhs: Line) -> Bool {
            (lhs.paragraph, lhs.number) < (rhs.paragraph, rhs.number)
        }
    }

    /// A place in the text that means the same at any width.
    struct Anchor {
        var paragraph = 0
        var offset = 0
    }

    private static let cacheLimit = 1000

    let width: Int
    private let paragraphs: [Paragraph]
    private var cache: [Int: WrappedParagraph] = [:]

    init(_ paragraphs: [Paragraph], width: Int) {
        self.paragraphs = paragraphs.isEmpty ? [.blank] : paragraphs
        self.width = width
    }

    var firstLine: Line { Line(paragraph: 0, number: 0) }
    var lastLine: Line { lastLine(of: paragraphs.count - 1) }

    func line(at anchor: Anchor) -> Line {
        guard anchor.paragraph < paragraphs.count else { return lastLine }
        return Line(paragraph: anchor.paragraph, number: wrapped(anchor.paragraph).line(containing: anchor.offset))
    }

    func anchor(of line: Line) -> Anchor {
        Anchor(paragraph: line.paragraph, offset: wrapped(line.paragraph).offset(ofLine: line.number))
    }

    func spans(on line: Line, search: PagerSearch?) -> [Span] {
        let text = wrapped(line.paragraph)
        let bytes = text.offset(ofLine: line.number)..<text.offset(ofLine: line.number + 1)
        return text.spans(onLine: line.number, highlights: search?.highlights(in: line.paragraph, bytes: bytes) ?? [])
    }

    /// Up to `count` lines, starting with `first`.
    func lines(from first: Line, count: Int) -> [Line] {
        Array(sequence(first: first, next: line(after:)).prefix(count))
    }

    /// The line so many below or above `start`, stopping at either end of the text.
    func line(_ start: Line, offsetBy distance: Int) -> Line {
        let steps = sequence(first: start) { distance < 0 ? self.line(before: $0) : self.line(after: $0) }
        return steps.prefix(abs(distance) + 1).reduce(start) { $1 }
    }

    func line(after line: Line) -> Line? {
        if wrapped(line.paragraph).hasLine(line.number + 1) {
            return Line(paragraph: line.paragraph, number: line.number + 1)
        }
        return line.paragraph + 1 < paragraphs.count ? Line(paragraph: line.paragraph + 1, number: 0) : nil
    }

    private func line(before line: Line) -> Line? {
        if line.number > 0 { return Line(paragraph: line.paragraph, number: line.number - 1) }
        return line.paragraph > 0 ? lastLine(of: line.paragraph - 1) : nil
    }

    private func lastLine(of paragraph: Int) -> Line {
        Line(paragraph: paragraph, number: wrapped(paragraph).lastLine)
    }

    private func wrapped(_ index: Int) -> WrappedParagraph {
        if let known = cache[index] { return known }
        if cache.count >= Self.cacheLimit { cache.removeAll(keepingCapacity: true) }
        let wrapped = WrappedParagraph(paragraphs[index], width: width)
        cache[index] = wrapped
        return wrapped
    }
}
