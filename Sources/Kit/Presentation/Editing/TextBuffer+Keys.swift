/// The keys of readline, which every text control shares.
extension TextBuffer {
    private struct Edit: Sendable {
        let action: Action
        let run: @Sendable (inout TextBuffer) -> Void

        init(_ keys: [Key], _ help: String, run: @escaping @Sendable (inout TextBuffer) -> Void) {
            action = Action(help, keys: keys, help: help, context: "Editing text")
            self.run = run
        }
    }

    private static let edits: [Edit] = [
        Edit([.left, .control("b")], "Go back a character") { $0.move(to: $0.previous) },
        Edit([.right, .control("f")], "Go forward a character") { $0.move(to: $0.next) },
        Edit([.alt("b")], "Go back a word") { $0.move(to: $0.wordStart) },
        Edit([.alt("f")], "Go forward a word") { $0.move(to: $0.wordEnd) },
        Edit([.home, .control("a")], "Go to the start of the line") { $0.move(to: $0.lineStart(of: $0.cursor)) },
        Edit([.end, .control("e")], "Go to the end of the line") { $0.move(to: $0.lineEnd(of: $0.cursor)) },
        Edit([.alt("<")], "Go to the start of the text") { $0.move(to: 0) },
        Edit([.alt(">")], "Go to the end of the text") { $0.move(to: $0.end) },
        Edit([.backspace], "Delete the character before") { $0.replace($0.previous..<$0.cursor, with: "") },
        Edit([.delete, .control("d")], "Delete the character after") { $0.replace($0.cursor..<$0.next, with: "") },
        Edit([.control("w")], "Cut the word before") { $0.kill($0.wordStart..<$0.cursor) },
        Edit([.alt("d")], "Cut the word after") { $0.kill($0.cursor..<$0.wordEnd) },
        Edit([.control("u")], "Cut to the start of the line") { $0.kill($0.lineStart(of: $0.cursor)..<$0.cursor) },
        Edit([.control("k")], "Cut to the end of the line") {
            $0.kill($0.cursor..<max($0.lineEnd(of: $0.cursor), $0.next))
        },
        Edit([.control("y")], "Put back what was cut") { $0.insert($0.killed) },
        Edit([.alt("u"), .control("_")], "Undo typing") { $0.undo() },
        Edit([.alt("e")], "Redo typing") { $0.redo() },
    ]

    package static var usage: [Action] { edits.map(\.action) }

    package static func accepts(_ key: Key) -> Bool {
        if case .character = key { true } else { edit(for: key) != nil }
    }

    package mutating func press(_ key: Key) {
        if case .character(let character) = key { type(character) } else { Self.edit(for: key)?.run(&self) }
    }

    private static func edit(for key: Key) -> Edit? { edits.first { $0.action.defaultKeys.contains(key) } }

    private var previous: Int { offset(before: cursor) }
    private var next: Int { offset(after: cursor) }
}
