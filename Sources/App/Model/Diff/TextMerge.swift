/// Two edits of one text, joined line by line, and block by block.
///
/// Both results hold every change that overlaps no other. So they differ only where the sides conflict, and a conflict
/// needs no base to be shown or settled.
public struct TextMerge: Sendable {
    /// With my lines where the changes overlap.
    public let mine: String
    /// With their lines where the changes overlap.
    public let theirs: String

    public init(base: String, mine: String, theirs: String) {
        if mine.hasSameBytes(as: base) || mine.hasSameBytes(as: theirs) {
            self.init(mine: theirs, theirs: theirs)
        } else if theirs.hasSameBytes(as: base) {
            self.init(mine: mine, theirs: mine)
        } else if base.isEmpty {
            // Two texts with no common past are not edits of one.
            self.init(mine: mine, theirs: theirs)
        } else {
            self.init(base: base.exactLines, mine: mine.exactLines, theirs: theirs.exactLines)
        }
    }

    private init(mine: String, theirs: String) {
        self.mine = mine
        self.theirs = theirs
    }

    private init(base: [String], mine: [String], theirs: [String]) {
        // A program that changes the end of every line has not edited them all.
        let endings = [base, mine, theirs].map(LineEnding.init)
        let ending = LineEnding.merging(base: endings[0], edits: endings.dropFirst().compactMap { $0 })
        let texts = zip([base, mine, theirs], endings).map { ending == .mixed ? $0 : $1?.stripped($0) ?? $0 }
            .map { BlockLines($0).units }

        let edits = LineEdit.all(base: texts[0], mine: texts[1], theirs: texts[2])
        let clashing = Self.clashing(edits, in: texts[0])
        func text(favouring side: LineEdit.Side) -> String {
            let kept = edits.indices.filter { !clashing.contains($0) || [side, .both].contains(edits[$0].side) }
            return ending.joined(Self.applying(kept.map { edits[$0] }, to: texts[0]).flatMap(\.exactLines))
        }
        self.mine = text(favouring: .mine)
        self.theirs = text(favouring: .theirs)
    }

    /// The positions in `edits` of those that clash with one of the other side.
    private static func clashing(_ edits: [LineEdit], in base: [String]) -> Set<Int> {
        var clashing: Set<Int> = []
        var latest: [LineEdit.Side: Int] = [:]
        for (index, edit) in edits.enumerated() {
            for earlier in latest.values where edits[earlier].clashes(with: edit, in: base) {
                clashing.formUnion([earlier, index])
            }
            latest[edit.side] = index
        }
        return clashing
    }

    private static func applying(_ edits: [LineEdit], to base: [String]) -> [String] {
        var lines: [String] = []
        var next = 0
        for edit in edits {
            lines += base[next..<edit.range.lowerBound]
            lines += edit.lines
            next = edit.range.upperBound
        }
        return lines + base[next...]
    }
}
