/// What one side put in place of some lines of the base.
struct LineEdit {
    enum Side {
        case mine, theirs, both
    }

    private static let longestShift: Int = 8

    let range: Range<Int>
    let lines: ArraySlice<String>
    var side: Side

    /// The edits of both sides in the order of the base. One that both made is listed once.
    static func all(base: [String], mine: [String], theirs: [String]) -> [LineEdit] {
        let unsorted = edits(from: base, to: mine, by: .mine) + edits(from: base, to: theirs, by: .theirs)
        var all: [LineEdit] = []
        for edit in unsorted.sorted(by: { $0.position < $1.position }) {
            if let last = all.last, last.range == edit.range, last.exactLines == edit.exactLines {
                all[all.count - 1].side = .both
            } else {
                all.append(edit)
            }
        }
        return all
    }

    /// Whether this and a later edit cannot both be made.
    func clashes(with later: LineEdit, in base: [String]) -> Bool {
        guard side != later.side else { return false }
        if later.range.lowerBound < range.upperBound { return true }
        guard side != .both, later.side != .both else { return false }

        let between = base[range.upperBound..<later.range.lowerBound]
        let bothAddLines = addsLines && later.addsLines
        // Nothing tells in which order the new lines belong.
        if between.isEmpty, bothAddLines { return true }

        // The same new passage can be found a few lines apart in two differences, and must not be added twice.
        guard addsLines || later.addsLines, between.count <= Self.longestShift else { return false }
        guard between.allSatisfy({ $0.isBlankLine || lines.contains($0) || later.lines.contains($0) }) else {
            return false
        }
        if bothAddLines, lines.likeness(to: later.lines) > 0.5 { return true }
        return !Set(lines).intersection(later.lines).allSatisfy(\.isBlankLine)
    }

    private var position: (Int, Int) { (range.lowerBound, range.upperBound) }
    private var addsLines: Bool { lines.count > range.count }
    private var exactLines: [ExactText] { lines.map(ExactText.init) }

    private static func edits(from base: [String], to edited: [String], by side: Side) -> [LineEdit] {
        Difference(from: base, to: edited).changes.flatMap { change in
            guard change.old.count == change.new.count else {
                return [LineEdit(range: change.old, lines: edited[change.new], side: side)]
            }
            // Lines that were rewritten one for one are edits of their own, so that a clash takes in no neighbour.
            return zip(change.old, change.new).map { LineEdit(range: $0..<$0 + 1, lines: edited[$1...$1], side: side) }
        }
    }
}
