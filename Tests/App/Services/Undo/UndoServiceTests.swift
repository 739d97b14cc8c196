import Foundation
import PosternModel
import PosternServices
import PosternStore
import PosternSync
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct UndoServiceTests {
    private struct State: Equatable {
        var posts: [ItemID: PostContent] = [:]
        var todos: [ItemID: TodoContent] = [:]
        var counts = Counts()
        var waiting = 0
    }

    private let app: TestApp
    private var services: Services { app.services }
    private var accounts: [Account] { app.state.loggedInAccounts }

    init() async throws {
        app = try await TestApp.with()
        try await app.write { [local = app.account] transaction in
            let server = try transaction.accounts.add(kind: .rest, user: "sam", name: "server").id
            try transaction.accounts.logIn(server, stays: true)
            try transaction.accounts.change(server) {
                $0.capabilities = Capabilities([
                    .post: .init(fields: [.title, .body, .status], isWritable: true),
                    .todo: .init(fields: [.title, .completed], isWritable: true),
                ])
            }
            for number in 1...4 {
                let post = post("Post \(number)")
                let todo = todo("To-do \(number)", due: number == 1 ? "2027-01-31" : nil) {
                    $0.recurrence = number == 1 ? "FREQ=MONTHLY" : nil
                }
                try transaction.items.add(post, to: local)
                try transaction.items.add(todo, to: local)
                try transaction.incoming.receive(RemoteItem(id: "\(number)", content: post), in: server)
                try transaction.incoming.receive(RemoteItem(id: "\(number)", content: todo), in: server)
            }
        }
    }

    private func state() throws -> State {
        var state = State(counts: app.state.counts, waiting: app.state.syncCounts.waiting)
        for post in try app.posts() { state.posts[post.id] = post.content }
        for todo in try app.todos() { state.todos[todo.id] = todo.content }
        return state
    }

    private func editAtRandom(_ random: inout SeededGenerator) async throws {
        func some<Content>(_ all: [Item<Content>], of service: ItemService<Content>) throws -> Selection<Content>? {
            let ids = all.shuffled(using: &random).prefix(.random(in: 1...2, using: &random)).map(\.id)
            return try service.selection(of: Set(ids), in: accounts).readNow()
        }
        guard let posts = try some(app.posts(), of: services.posts.items),
            let todos = try some(app.todos(), of: services.todos.items),
            let other = try app.todos().randomElement(using: &random)
        else { return }
        let account = accounts[Int(random.next() % 2)]
        let body = "\(random.next())"
        switch random.next() % 11 {
        case 0: _ = try await services.posts.items.add(services.posts.newPost(by: account), to: account)
        case 1: _ = try await services.todos.items.add(TodoContent(), to: account)
        case 2: _ = try await services.posts.items.edit(posts.first) { $0.body = body }
        case 3: try await services.posts.items.delete(posts)
        case 4: try await services.posts.publishing.publish(Publication(posts), dated: .given(TestApp.now + 1000))
        case 5: try await services.posts.items.move(posts, to: account)
        case 6: try await services.todos.items.move(todos, to: account)
        case 7: try await services.todos.items.delete(todos)
        case 8: _ = try await services.todos.items.edit(todos.first) { $0.parent = other.uuid }
        case 9: try await services.posts.marks.toggleStar(posts)
        default: try await services.todos.toggleDone(todos)
        }
    }

    /// - Returns: How many steps there were. Each must be whole.
    private func goAllTheWay(_ direction: UndoService.Direction) async throws -> Int {
        var count = 0
        while case .whole = try await services.undo.go(direction) { count += 1 }
        #expect(services.undo.sizeOfNextStep(direction) == 0)
        return count
    }

    @Test(arguments: 1...15)
    func `any run of edits undoes to where it began and redoes to where it ended`(seed: Int) async throws {
        let beginning = try state()
        var random = SeededGenerator(seed: seed)
        for step in 1...30 {
            try await editAtRandom(&random)
            if step % 7 == 0 { _ = try await services.undo.go(.undo) }
        }
        _ = try await goAllTheWay(.redo)
        let end = try state()
        #expect(end != beginning)
        let steps = try await goAllTheWay(.undo)
        #expect(try state() == beginning)
        #expect(try await goAllTheWay(.redo) == steps)
        #expect(try state() == end)
    }

    @Test func `undo leaves a field that was changed elsewhere since`() async throws {
        _ = try await services.posts.items.edit(services.posts.items.require(id(1), in: accounts).first) { post in
            post.title = "Mine"
            post.body = "Mine"
        }
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.body = "Theirs" } }
        guard case .partial = try await services.undo.go(.undo) else {
            Issue.record("The step was said to be whole.")
            return
        }
        #expect(try state().posts[id(1)].map { [$0.title, $0.body] } == ["Post 1", "Theirs"])
    }
}
