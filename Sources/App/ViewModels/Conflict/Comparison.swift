import PosternPresentation

/// Two versions of a text, with the lines that they start and end with set apart from those between.
struct Comparison {
    enum Side {
        case mine, theirs
    }

    static let startMarker: Substring = "<<<<<<< mine"
    static let middleMarker: Substring = "======="
    static let endMarker: Substring = ">>>>>>> theirs"
    /// How many shared lines are shown before the first difference.
    private static let context: Int = 2

    private let head: [Substring]
    private let mine: [Substring]
    private let theirs: [Substring]
    private let tail: [Substring]

    init(mine: String, theirs: String) {
        let myLines = Self.lines(of: mine)
        let theirLines = Self.lines(of: theirs)
        head = zip(myLines, theirLines).prefix { $0 == $1 }.map(\.0)
        let myRest = myLines.dropFirst(head.count)
        let theirRest = theirLines.dropFirst(head.count)
        tail = zip(myRest.reversed(), theirRest.reversed()).prefix { $0 == $1 }.map(\.0).reversed()
        self.mine = Array(myRest.dropLast(tail.count))
        self.theirs = Array(theirRest.dropLast(tail.count))
    }

    /// Both versions in one text, for the person to edit into a third.
    var merged: String {
        [head, [Self.startMarker], mine, [Self.middleMarker], theirs, [Self.endMarker], tail].joined()
            .joined(separator: "\n")
    }

    /// One side, with a mark beside each line that the other lacks.
    func paragraphs(of side: Side) -> [Paragraph] {
        let other = Set(side == .mine ? theirs : mine)
        var paragraphs: [Paragraph] = []
        if head.count > Self.context { paragraphs.append(Self.line("… \(head.count - Self.context) the same")) }
        paragraphs += head.suffix(Self.context).map { Self.line($0) }
        paragraphs += (side == .mine ? mine : theirs).map { Self.line($0, differs: !other.contains($0)) }
        paragraphs += tail.map { Self.line($0) }
        return paragraphs
    }

    private static func lines(of text: String) -> [Substring] {
        text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map(Substring.init)
    }

    private static func line(_ text: Substring, differs: Bool = false) -> Paragraph {
        Paragraph(
            [Span(String(text), differs ? .plain : .secondary)],
            firstPrefix: [Span(differs ? "▌" : " ", TextStyle(.warning))])
    }
}
