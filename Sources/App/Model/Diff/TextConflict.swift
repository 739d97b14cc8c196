/// Two versions of a text, cut into the hunks in which they differ.
public struct TextConflict: Sendable {
    public struct Hunk: Hashable, Sendable {
        /// Where it is among the lines of my version.
        public let range: Range<Int>
        public let mine: [String]
        public let theirs: [String]

        /// Both versions between markers, for a person to edit into a third.
        public var markedUp: [String] { [startMarker] + mine + [middleMarker] + theirs + [endMarker] }
    }

    private static let startMarker: String = "<<<<<<< mine"
    private static let middleMarker: String = "======="
    private static let endMarker: String = ">>>>>>> theirs"

    /// The lines of my version.
    public let lines: [String]
    public let hunks: [Hunk]
    private let ending: LineEnding

    public init(mine: String, theirs: String) {
        let versions = [mine.exactLines, theirs.exactLines]
        ending = Set(versions.compactMap(LineEnding.init)) == [.windows] ? .windows : .mixed
        let myLines = ending.stripped(versions[0])
        let theirLines = ending.stripped(versions[1])
        lines = myLines
        let myBlocks = BlockLines(myLines)
        let theirBlocks = BlockLines(theirLines)
        hunks = Self.changes(from: myBlocks.units, to: theirBlocks.units).map { change in
            let range = myBlocks.lines(ofUnits: change.old)
            let theirRange = theirBlocks.lines(ofUnits: change.new)
            return Hunk(range: range, mine: Array(myLines[range]), theirs: Array(theirLines[theirRange]))
        }
    }

    /// Whether a text still has the markers of a hunk. The middle one alone may be the underline of a heading.
    public static func hasMarkers(_ text: String) -> Bool {
        text.exactLines.contains { [startMarker, endMarker].contains($0.trimmed) }
    }

    /// The whole text, with both versions of each hunk between markers.
    public var markedUp: String { text(with: hunks.map(\.markedUp)) }

    /// The whole text, with these lines for each hunk in turn.
    public func text(with replacements: [[String]]) -> String {
        var result: [String] = []
        var next = 0
        for (hunk, replacement) in zip(hunks, replacements) {
            result += lines[next..<hunk.range.lowerBound]
            result += replacement
            next = hunk.range.upperBound
        }
        return ending.joined(result + lines[next...])
    }

    /// Mine and then theirs. Two whole paragraphs stay two.
    public func both(of hunk: Hunk) -> [String] {
        guard let last = hunk.mine.last, let first = hunk.theirs.first else { return hunk.mine + hunk.theirs }
        let before = lines[..<hunk.range.lowerBound].suffix(1)
        // What follows the last line break is no line.
        let after = lines.dropLast(lines.last == "" ? 1 : 0).dropFirst(hunk.range.upperBound).prefix(1)
        let neighbours = before + after
        let isParagraph = !neighbours.isEmpty && neighbours.allSatisfy(\.isBlankLine)
        let needsGap = isParagraph && !last.isBlankLine && !first.isBlankLine
        return hunk.mine + (needsGap ? [""] : []) + hunk.theirs
    }

    /// The lines of a text that was typed for a hunk.
    public func lines(ofTyped text: String) -> [String] { text.isEmpty ? [] : ending.stripped(text.exactLines) }

    /// Two unrelated passages share only their empty lines. Cut there, taking both would shuffle their paragraphs.
    private static func changes(from mine: [String], to theirs: [String]) -> [Difference.Change] {
        var changes: [Difference.Change] = []
        var followsUnrelated = false
        for change in Difference(from: mine, to: theirs).changes {
            let isUnrelated = mine[change.old].likeness(to: theirs[change.new]) < 0.5
            if isUnrelated, followsUnrelated, let last = changes.last,
                mine[last.old.upperBound..<change.old.lowerBound].allSatisfy(\.isBlankLine)
            {
                changes[changes.count - 1] = last.extended(through: change)
            } else {
                changes.append(change)
            }
            followsUnrelated = isUnrelated
        }
        return changes
    }
}
