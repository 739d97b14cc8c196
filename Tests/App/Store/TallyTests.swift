import PosternModel
import PosternTestSupport
import Testing

@testable import PosternStore

struct TallyTests {
    private static let tags = ["home", "Home", #"a\nb"#, #"say "hi", ok"#, "買い物"]

    @Test(arguments: 1...4)
    func `the counters and the lists agree with the items after any edits`(seed: Int) async throws {
        let fixture = try await Fixture()
        try await fixture.store.write { [account = fixture.local.id] transaction in
            var random = SeededGenerator(seed: seed)
            for _ in 0..<20 {
                _ = try transaction.items.add(Self.post(using: &random), to: account)
                _ = try transaction.items.add(Self.todo(using: &random), to: account)
            }
            for _ in 0..<200 { try Self.changeOne(in: transaction, using: &random) }
        }
        try fixture.store.read { reader in
            var (posts, todos): ([Post], [Todo]) = ([], [])
            try reader.items.forEach(PostContent.self, in: fixture.all) { post, _ in posts.append(post) }
            try reader.items.forEach(TodoContent.self, in: fixture.all) { todo, _ in todos.append(todo) }
            func check<Row>(_ listing: Listing<Row>, holds items: [Item<Row.Content>]) throws {
                #expect(try reader.listings.count(of: listing) == items.count)
                #expect(try Set(reader.listings.ids(of: listing)) == Set(items.map(\.id)))
            }
            try check(.posts(in: fixture.all, filter: .starred), holds: posts.filter(\.isStarred))
            try check(.posts(in: fixture.all, filter: .unread, order: .title), holds: posts.filter(\.isUnread))
            for status in PostStatus.allCases {
                try check(.posts(in: fixture.all, filter: .status(status)), holds: posts.filter { $0.status == status })
            }
            for includesDone in [false, true] {
                let shown = todos.filter { includesDone || !$0.isCompleted }
                func listing(_ filter: TodoFilter) -> Listing<TodoRow> {
                    .todos(in: fixture.all, filter: filter, includingCompleted: includesDone)
                }
                try check(listing(.list("Flat")), holds: shown.filter { $0.list == "Flat" })
                for tag in Self.tags { try check(listing(.tag(tag)), holds: shown.filter { $0.tags.contains(tag) }) }
            }
        }
    }

    @Test func `removing an account leaves none of its tags behind`() async throws {
        let fixture = try await Fixture()
        try await fixture.store.write { [account = fixture.local.id] transaction in
            var todo = TodoContent()
            todo.tags = ["private"]
            _ = try transaction.items.add(todo, to: account)
            try transaction.accounts.remove(account)
        }
        #expect(try fixture.store.read { try $0.database.count("todoTags") + $0.database.count("tallies") } == 0)
    }

    private static func changeOne(in transaction: Transaction, using random: inout SeededGenerator) throws {
        let id = ItemID(rawValue: Int.random(in: 1...20, using: &random))
        let (newPost, newTodo) = (post(using: &random), todo(using: &random))
        let restoredPost = try transaction.trash.restore(TrashEntry.ID(.post, id))
        let restoredTodo = try transaction.trash.restore(TrashEntry.ID(.todo, id))
        guard !restoredPost, !restoredTodo else { return }
        try transaction.items.change(PostContent.self, id) { $0 = newPost }
        try transaction.items.change(TodoContent.self, id) { $0 = newTodo }
        guard Int.random(in: 0..<4, using: &random) == 0 else { return }
        try transaction.items.delete(PostContent.self, id)
        try transaction.items.delete(TodoContent.self, id)
    }

    private static func post(using random: inout SeededGenerator) -> PostContent {
        var post = PostContent()
        post.status = PostStatus.allCases.randomElement(using: &random) ?? .draft
        post.isStarred = Bool.random(using: &random)
        post.isUnread = Bool.random(using: &random)
        return post
    }

    private static func todo(using random: inout SeededGenerator) -> TodoContent {
        var todo = TodoContent()
        todo.isCompleted = Bool.random(using: &random)
        todo.list = Bool.random(using: &random) ? "Flat" : nil
        todo.tags = (tags + ["home"]).filter { _ in Bool.random(using: &random) }
        return todo
    }
}
