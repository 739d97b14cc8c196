import PosternModel

/// What the demo account holds.
enum Tour {
    struct Page {
        let title: String
        let body: String
        var comments: [String] = []
    }

    static let author: Author = Author(id: "postern", name: "Postern")

    static func todos(today: Day) -> [TodoContent] {
        func todo(_ title: String, inDays days: Int? = nil, _ edit: (inout TodoContent) -> Void = { _ in })
            -> TodoContent
        {
            var todo = TodoContent()
            todo.title = title
            todo.due = days.map { .day(today.adding(days: $0)) }
            edit(&todo)
            return todo
        }
        return [
            todo("Tick this with Space", inDays: 0) { $0.priority = 1 },
            todo("Open this with Enter", inDays: 0) {
                $0.notes = "A to-do can carry notes of any length. Space ticks it here too, and Esc goes back."
            },
            todo("Read the tour under Posts", inDays: 1) { $0.tags = ["tour"] },
            todo("Make an account of your own", inDays: 3) {
                $0.notes = "Press a for Accounts, n to add one, and choose Sign up."
            },
            todo("Connect a server") { $0.notes = "Type its address into the Server field when you log in." },
            todo("Start Postern") { $0.isCompleted = true },
        ]
    }
}
