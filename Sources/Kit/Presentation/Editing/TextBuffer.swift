/// Text and a cursor in it, edited a whole character at a time, with undo. Places are offsets in bytes.
///
/// Only the bytes that an edit names ever change, so line endings and Unicode forms are kept as they came.
package struct TextBuffer {
    /// Puts `text` in the place of `range`.
    private struct Change {
        var range: Range<Int>
        let text: String
    }

    package private(set) var text: String
    package private(set) var cursor: Int = 0
    /// The earliest place changed since ``takeEarliestChange()``.
    private var earliestChange: Int?
    /// Where the text that the last change put in lies, and what it took out.
    private var lastChange: (range: Range<Int>, removed: String)?
    private var undoStack: [Change] = []
    private var redoStack: [Change] = []
    /// Whether the next character typed is undone together with the last.
    private var isTyping = false
    private(set) var killed = ""

    package init(_ text: String) {
        self.text = text
        self.text.makeContiguousUTF8()
    }

    package var end: Int { text.utf8.count }

    subscript(range: Range<Int>) -> Substring {
        Substring(text.unicodeScalars[index(range.lowerBound)..<index(range.upperBound)])
    }

    /// The character that starts at `offset`, or nil at the end.
    package func character(at offset: Int) -> Character? { offset < end ? text[index(offset)] : nil }

    // MARK: Places

    package func offset(after offset: Int) -> Int {
        offset < end ? self.offset(of: text.index(after: index(offset))) : end
    }

    package func offset(before offset: Int) -> Int {
        offset > 0 ? self.offset(of: text.index(before: index(offset))) : 0
    }

    package func lineStart(of offset: Int) -> Int {
        let bytes = text.utf8.span
        var start = offset
        while start > 0, bytes[start - 1] != 0x0A { start -= 1 }
        return start
    }

    /// The place before the line's `\n` or `\r\n`.
    func lineEnd(of offset: Int) -> Int {
        let bytes = text.utf8.span
        var end = offset
        while end < bytes.count, bytes[end] != 0x0A { end += 1 }
        return end < bytes.count && end > offset && bytes[end - 1] == 0x0D ? end - 1 : end
    }

    var wordStart: Int {
        let before = text[..<index(cursor)].reversed().drop(while: \.isWhitespace).drop { !$0.isWhitespace }
        return offset(of: before.startIndex.base)
    }

    var wordEnd: Int {
        offset(of: text[index(cursor)...].drop(while: \.isWhitespace).drop { !$0.isWhitespace }.startIndex)
    }

    private func index(_ offset: Int) -> String.Index { text.utf8.index(text.startIndex, offsetBy: offset) }

    private func offset(of index: String.Index) -> Int { text.utf8.distance(from: text.startIndex, to: index) }

    /// `offset`, or the end of the character that it falls inside.
    private func boundary(from offset: Int) -> Int {
        guard offset > 0, offset < end else { return min(offset, end) }
        return index(offset).samePosition(in: text) == nil ? self.offset(after: offset) : offset
    }

    // MARK: Editing

    package mutating func move(to offset: Int) {
        cursor = boundary(from: offset)
        isTyping = false
    }

    /// Inserts a character. A word and the space after it are undone as one.
    mutating func type(_ character: Character) {
        let joinsLast = isTyping && undoStack.last?.range.upperBound == cursor
        insert(String(character))
        if joinsLast, let added = undoStack.popLast(), let last = undoStack.indices.last {
            undoStack[last].range = undoStack[last].range.lowerBound..<added.range.upperBound
        }
        isTyping = !character.isWhitespace
    }

    package mutating func insert(_ text: String) { replace(cursor..<cursor, with: text) }

    mutating func replace(_ range: Range<Int>, with text: String) {
        guard !range.isEmpty || !text.isEmpty else { return }
        undoStack.append(apply(Change(range: range, text: text)))
        redoStack = []
    }

    /// Removes text, and keeps it to be put back elsewhere.
    mutating func kill(_ range: Range<Int>) {
        if !range.isEmpty { killed = String(self[range]) }
        replace(range, with: "")
    }

    mutating func undo() {
        if let change = undoStack.popLast() { redoStack.append(apply(change)) }
    }

    mutating func redo() {
        if let change = redoStack.popLast() { undoStack.append(apply(change)) }
    }

    /// The earliest place that has changed since this was last asked, for a layout to start again from.
    package mutating func takeEarliestChange() -> Int? {
        defer { earliestChange = nil }
        return earliestChange
    }

    /// The last change, unless it has been taken already.
    mutating func takeLastChange() -> (range: Range<Int>, removed: String)? {
        defer { lastChange = nil }
        return lastChange
    }

    /// The one replacement that makes `other` of the text, or nil if their bytes are the same.
    func difference(to other: String) -> (range: Range<Int>, text: String)? {
        let old = text.unicodeScalars
        let new = other.unicodeScalars
        let head = zip(old, new).prefix { $0 == $1 }.count
        let tail = zip(old.dropFirst(head).reversed(), new.dropFirst(head).reversed()).prefix { $0 == $1 }.count
        let removed = old.dropFirst(head).dropLast(tail)
        let added = new.dropFirst(head).dropLast(tail)
        guard !removed.isEmpty || !added.isEmpty else { return nil }
        return (offset(of: removed.startIndex)..<offset(of: removed.endIndex), String(Substring(added)))
    }

    /// Returns the change that reverses it.
    private mutating func apply(_ change: Change) -> Change {
        let start = change.range.lowerBound
        let inverse = Change(range: start..<start + change.text.utf8.count, text: String(self[change.range]))
        text.replaceSubrange(index(start)..<index(change.range.upperBound), with: change.text)
        earliestChange = min(earliestChange ?? start, start)
        lastChange = (inverse.range, inverse.text)
        move(to: inverse.range.upperBound)
        return inverse
    }
}
