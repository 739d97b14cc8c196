import PosternPresentation

/// Two versions of a text, with the lines that they start and end with set apart from those between.
struct Comparison {
    static let markers: [String] = ["<<<<<<< mine", "=======", ">>>>>>> theirs"]
    /// How many shared lines are shown before the first difference.
    private static let context: Int = 2

    private let head: [Substring]
    private let mine: [Substring]
    private let theirs: [Substring]
    private let tail: [Substring]

    init(mine: String, theirs: String) {
        let sides = [mine, theirs].map {
            $0.utf8.split(separator: 10, omittingEmptySubsequences: false).map(Substring.init)
        }
        head = zip(sides[0], sides[1]).prefix { $0 == $1 }.map(\.0)
        let rests = sides.map { [count = head.count] in $0.dropFirst(count) }
        tail = zip(rests[0].reversed(), rests[1].reversed()).prefix { $0 == $1 }.map(\.0).reversed()
        self.mine = Array(rests[0].dropLast(tail.count))
        self.theirs = Array(rests[1].dropLast(tail.count))
    }

    /// Both versions in one text, for the person to edit into a third.
    var merged: String {
        let marked = Self.markers.map { [$0[...]] }
        return [head, marked[0], mine, marked[1], theirs, marked[2], tail].joined().joined(separator: "\n")
    }

    /// One side, with a mark beside each line that the other lacks.
    func paragraphs(ofMine isMine: Bool) -> [Paragraph] {
        let other = Set(isMine ? theirs : mine)
        func line(_ text: Substring, differs: Bool) -> Paragraph {
            Paragraph(
                [Span(String(text), differs ? .plain : .secondary)],
                firstPrefix: [Span(differs ? "▌" : " ", TextStyle(.warning))])
        }
        let skipped = head.count > Self.context ? [line("… \(head.count - Self.context) the same", differs: false)] : []
        let middle = (isMine ? mine : theirs).map { line($0, differs: !other.contains($0)) }
        return skipped + head.suffix(Self.context).map { line($0, differs: false) } + middle
            + tail.map { line($0, differs: false) }
    }
}
