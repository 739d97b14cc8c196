import Foundation
import PosternEditing
import PosternModel
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

@MainActor
struct HistoryTests {
    private struct State: Equatable {
        var posts: [ItemID: PostContent] = [:]
        var todos: [ItemID: TodoContent] = [:]
        var counts = Counts()
        var waiting = 0
    }

    private let folder: TemporaryFolder
    private let store: Store
    private let history: History
    private let accounts: [Account]

    init() async throws {
        folder = try TemporaryFolder()
        store = try Store(folder: folder.path)
        history = History(store: store)
        accounts = try await store.write { transaction in
            let local = try transaction.accounts.add(kind: .local, user: "sam", name: "sam")
            let server = try transaction.accounts.change(
                transaction.accounts.add(kind: .rest, user: "sam", name: "server").id
            ) {
                $0.capabilities = Capabilities([
                    .post: .init(fields: [.title, .body, .status], isWritable: true),
                    .todo: .init(fields: [.title, .completed], isWritable: true),
                ])
            }
            for number in 1...4 {
                var (post, todo) = (PostContent(), TodoContent())
                (post.title, todo.title) = ("Post \(number)", "To-do \(number)")
                if number == 1 { (todo.due, todo.recurrence) = (When(iso: "2027-01-31"), "FREQ=MONTHLY") }
                try transaction.items.add(post, to: local.id)
                try transaction.items.add(todo, to: local.id)
                try transaction.incoming.receive(RemoteItem(id: "\(number)", content: post), in: server.id)
                try transaction.incoming.receive(RemoteItem(id: "\(number)", content: todo), in: server.id)
            }
            return [local, server]
        }
    }

    private func state() throws -> State {
        let ids = accounts.map(\.id)
        return try store.read { reader in
            var state = State(counts: try reader.summaries.counts(in: ids), waiting: try reader.outbox.count(in: ids))
            try reader.listings.forEachItem(of: .posts(in: ids)) { state.posts[$0.id] = $0.content }
            try reader.listings.forEachItem(of: .todos(in: ids, includingCompleted: true)) {
                state.todos[$0.id] = $0.content
            }
            return state
        }
    }

    private nonisolated static func editAtRandom(
        _ transaction: Transaction, accounts: [Account], random: inout SeededGenerator
    ) throws {
        let ids = accounts.map(\.id)
        func any<Row>(_ listing: Listing<Row>) throws -> Item<Row.Content>? {
            try transaction.reader.listings.ids(of: listing).randomElement(using: &random).flatMap {
                try transaction.reader.items.item(Row.Content.self, $0, in: ids)
            }
        }
        let account = accounts[Int(random.next() % 2)]
        guard let post = try any(.posts(in: ids)), let todo = try any(.todos(in: ids, includingCompleted: true)),
            let other = try any(.todos(in: ids, includingCompleted: true))
        else { return }
        switch random.next() % 10 {
        case 0: try transaction.items.add(PostContent.draft(by: account, at: transaction.now), to: account.id)
        case 1: try transaction.items.add(TodoContent(), to: account.id)
        case 2:
            try transaction.items.change(PostContent.self, post.id) {
                ($0.body, $0.isStarred) = ("\(random.next())", !$0.isStarred)
            }
        case 3: try transaction.items.delete(PostContent.self, post.id)
        case 4: try transaction.publish(post, at: transaction.now + 1000)
        case 5 where post.account != account.id: try transaction.move(post, to: account)
        case 6 where todo.account != account.id: try transaction.move(todo, to: account)
        case 7: try transaction.deleteWithSubtasks(todo)
        case 8: try transaction.items.change(TodoContent.self, todo.id) { $0.parent = other.uuid }
        default: try transaction.setCompleted(!todo.isCompleted, todo.id, zone: .utc)
        }
    }

    @Test(arguments: 1...15)
    func `any run of edits undoes to where it began and redoes to where it ended`(seed: Int) async throws {
        let beginning = try state()
        for step in 1...20 {
            try await history.perform("edit") { [accounts] transaction in
                var random = SeededGenerator(seed: seed * 100 + step)
                for _ in 0...random.next() % 3 {
                    try Self.editAtRandom(transaction, accounts: accounts, random: &random)
                }
            }
            if step % 7 == 0 { _ = try await history.go(.undo) }
        }
        let end = try state()
        #expect(end != beginning)
        while let result = try await history.go(.undo) { #expect(result.isWhole) }
        #expect(try state() == beginning)
        while let result = try await history.go(.redo) { #expect(result.isWhole) }
        #expect(try state() == end)
    }

    @Test func `undo leaves a field that was changed elsewhere since`() async throws {
        let id = ItemID(rawValue: 1)
        try await history.perform("edit") {
            try $0.items.change(PostContent.self, id) { ($0.title, $0.body) = ("Mine", "Mine") }
        }
        try await store.write { try $0.items.change(PostContent.self, id) { $0.body = "Theirs" } }
        #expect(try await history.go(.undo)?.isWhole == false)
        #expect(try state().posts[id].map { [$0.title, $0.body] } == ["Post 1", "Theirs"])
    }
}
