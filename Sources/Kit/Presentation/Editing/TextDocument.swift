import PosternBindings

/// A text that is being edited, with its cursor, its undo history and what is being found in it. A `TextEditor` shows it.
///
/// A view model owns it and hears of each edit, not of each new text, so a key costs the same however long the text is.
/// Places are offsets in bytes of UTF-8.
@MainActor
public final class TextDocument {
    /// Nil until the text changes.
    @Observed public private(set) var lastEdit: TextEdit? = nil
    @Observed public private(set) var cursor: Int = 0
    /// Marks such as `#` are no words, and each Chinese or Japanese character is one.
    @Observed public private(set) var wordCount: Int = 0
    /// What is being found, or nothing.
    @Observed public private(set) var query: String = ""
    /// Changes whenever the same text is to be drawn in other styles.
    @Observed package private(set) var restylings: Int = 0

    /// Nil draws the text plain.
    public var highlighter: (any Highlighter)? {
        didSet {
            lines = LineStates(highlighter)
            restylings += 1
        }
    }

    package private(set) var buffer: TextBuffer
    private var lines: LineStates

    public init(_ text: String = "", highlighter: (any Highlighter)? = nil) {
        buffer = TextBuffer(text)
        self.highlighter = highlighter
        lines = LineStates(highlighter)
        wordCount = WordCount.of(text.unicodeScalars)
    }

    /// All of it. While the result is kept, the next edit has to copy the text.
    public var text: String { buffer.text }

    public var isEmpty: Bool { buffer.end == 0 }

    // MARK: Editing

    /// Inserts text at the cursor, with the line ending that the first line has.
    public func insert(_ text: String) {
        let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
        let usesCRLF = lines.count > 1 && buffer.character(at: buffer.lineEnd(of: 0)) == "\r\n"
        edit { $0.insert(usesCRLF ? lines.joined(separator: "\r\n") : text) }
    }

    /// Inserts text at the cursor as a paragraph of its own, and leaves the cursor in the one after it.
    public func insertParagraph(_ text: String) {
        let before = buffer[0..<cursor].suffix(2)
        let breaksBefore = before.allSatisfy(\.isNewline) ? 0 : before.last?.isNewline == true ? 1 : 2
        insert(String(repeating: "\n", count: breaksBefore) + text + "\n\n")
    }

    /// Changes the text, as an edit that can be undone. The cursor stays with the words that it was at.
    public func replaceText(with text: String) {
        guard let (range, replacement) = buffer.difference(to: text) else { return }
        let growth = replacement.utf8.count - range.count
        let place = cursor >= range.upperBound ? cursor + growth : min(cursor, range.upperBound + growth)
        edit { buffer in
            buffer.replace(range, with: replacement)
            buffer.move(to: place)
        }
    }

    /// Starts again with another text, at which undoing stops.
    public func load(_ text: String) {
        let replaced = 0..<buffer.end
        buffer = TextBuffer(text)
        lines.forget(from: 0)
        cursor = 0
        wordCount = WordCount.of(text.unicodeScalars)
        announce(replaced, text)
    }

    public func moveCursor(to offset: Int) { edit { $0.move(to: max(offset, 0)) } }

    /// - Parameter change: May replace one range at most.
    package func edit(_ change: (inout TextBuffer) -> Void) {
        change(&buffer)
        if let (range, removed) = buffer.takeLastChange() {
            lines.forget(from: range.lowerBound)
            wordCount += WordCount.change(at: range, replacing: removed, in: buffer)
            announce(range.lowerBound..<range.lowerBound + removed.utf8.count, String(buffer[range]))
        }
        cursor = buffer.cursor
    }

    private func announce(_ range: Range<Int>, _ text: String) {
        lastEdit = TextEdit(range: range, text: text, number: (lastEdit?.number ?? 0) + 1)
    }

    // MARK: Finding

    /// Picks out every match, whatever its case, and moves the cursor to the first from `start` on, wrapping around.
    /// An empty query stops finding.
    ///
    /// - Returns: Whether there is a match.
    @discardableResult
    public func find(_ query: String, from start: Int) -> Bool {
        self.query = query
        let start = min(max(start, 0), buffer.end)
        return moveToMatch(in: [start..<buffer.end, 0..<start], backwards: false)
    }

    /// Moves the cursor to the next match, or the previous one, wrapping around at the ends.
    @discardableResult
    public func findAgain(backwards: Bool = false) -> Bool {
        guard backwards else { return find(query, from: cursor + 1) }
        return moveToMatch(in: [0..<cursor, cursor..<buffer.end], backwards: true)
    }

    private func moveToMatch(in ranges: [Range<Int>], backwards: Bool) -> Bool {
        let finder = TextFinder(query)
        for range in ranges {
            guard let match = finder.match(startingIn: range, of: buffer, backwards: backwards) else { continue }
            moveCursor(to: match.lowerBound)
            return true
        }
        return false
    }

    // MARK: Reading near a place

    /// The whole paragraphs near the cursor, for a preview: the one that it is in, and those on either side.
    ///
    /// - Parameter reach: About how many bytes to go each way.
    public func passage(reach: Int) -> (before: String, current: String, after: String) {
        // An observer of `lastEdit` may ask before `cursor` has been told.
        let cursor = buffer.cursor
        let near = max(cursor - reach, 0)..<min(cursor + reach, buffer.end)
        let lines = lines.lines(covering: near, in: buffer)
        let start = lines.first?.range.lowerBound ?? 0
        let end = lines.last?.range.upperBound ?? 0
        let breaks = lines.filter { $0.state == 0 && buffer[$0.range].allSatisfy(\.isWhitespace) }.map(
            \.range.upperBound)
        let first = start == 0 ? 0 : breaks.first { $0 <= cursor } ?? start
        let current = (breaks.last { $0 <= cursor } ?? start)..<(breaks.first { $0 > cursor } ?? end)
        return (
            String(buffer[first..<current.lowerBound]), String(buffer[current]),
            String(buffer[current.upperBound..<end])
        )
    }

    /// The style of each byte in `range`.
    package func styles(in range: Range<Int>) -> [TextStyle] {
        var styles = [TextStyle](repeating: .plain, count: range.count)
        func paint(_ part: Range<Int>, _ change: (TextStyle) -> TextStyle) {
            for offset in part.clamped(to: range) {
                styles[offset - range.lowerBound] = change(styles[offset - range.lowerBound])
            }
        }
        if let highlighter {
            for line in lines.lines(covering: range, in: buffer) {
                let start = line.range.lowerBound
                for run in highlighter.runs(in: Array(buffer[line.range].utf8), state: line.state) {
                    paint(start + run.range.lowerBound..<start + run.range.upperBound) { old in
                        run.style.role == .primary ? old.adding(run.style.attributes) : run.style
                    }
                }
            }
        }
        let finder = TextFinder(query)
        var from = max(range.lowerBound - query.utf8.count, 0)
        while from < range.upperBound, let match = finder.match(startingIn: from..<range.upperBound, of: buffer) {
            paint(match) { _ in TextStyle(match.lowerBound == cursor ? .accent : .primary, .reverse) }
            from = match.upperBound
        }
        return styles
    }
}
