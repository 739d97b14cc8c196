import PosternPresentation

/// One line of text and a cursor in it, edited a whole character at a time.
struct LineEditor {
    private typealias Edit = @Sendable (inout LineEditor) -> Void

    private static let edits: [Key: Edit] = {
        let table: [([Key], Edit)] = [
            ([.left, .control("b")], { $0.cursor = $0.previous }),
            ([.right, .control("f")], { $0.cursor = $0.next }),
            ([.home, .control("a")], { $0.cursor = 0 }),
            ([.end, .control("e")], { $0.cursor = $0.characters.count }),
            ([.alt("b")], { $0.cursor = $0.wordStart }),
            ([.alt("f")], { $0.cursor = $0.wordEnd }),
            ([.backspace], { $0.remove($0.previous..<$0.cursor) }),
            ([.delete, .control("d")], { $0.remove($0.cursor..<$0.next) }),
            ([.control("w")], { $0.kill($0.wordStart..<$0.cursor) }),
            ([.alt("d")], { $0.kill($0.cursor..<$0.wordEnd) }),
            ([.control("u")], { $0.kill(0..<$0.cursor) }),
            ([.control("k")], { $0.kill($0.cursor..<$0.characters.count) }),
            ([.control("y")], { $0.insert($0.killed) }),
        ]
        return Dictionary(uniqueKeysWithValues: table.flatMap { keys, edit in keys.map { ($0, edit) } })
    }()

    private(set) var characters: [Character]
    private(set) var cursor: Int
    private var killed = ""

    /// Starts with the cursor at the end.
    init(_ text: String) {
        characters = Array(text)
        cursor = characters.count
    }

    var text: String { String(characters) }

    static func accepts(_ key: Key) -> Bool {
        if case .character = key { true } else { edits[key] != nil }
    }

    mutating func press(_ key: Key) {
        if case .character(let character) = key {
            insert(String(character))
        } else {
            Self.edits[key]?(&self)
        }
    }

    /// The line is split into characters afresh, since a mark joins the letter before it.
    mutating func insert(_ text: String) {
        let head = String(characters[..<cursor]) + text
        characters = Array(head + String(characters[cursor...]))
        cursor = min(head.count, characters.count)
    }

    private var previous: Int { max(cursor - 1, 0) }
    private var next: Int { min(cursor + 1, characters.count) }

    private var wordStart: Int {
        characters[..<cursor].reversed().drop(while: \.isWhitespace).drop { !$0.isWhitespace }.count
    }

    private var wordEnd: Int {
        characters[cursor...].drop(while: \.isWhitespace).drop { !$0.isWhitespace }.startIndex
    }

    private mutating func remove(_ range: Range<Int>) {
        characters.removeSubrange(range)
        cursor = range.lowerBound
    }

    private mutating func kill(_ range: Range<Int>) {
        if !range.isEmpty { killed = String(characters[range]) }
        remove(range)
    }
}
