import Foundation
import PosternModel
import PosternStore
import PosternSync
import Testing

extension Home {
    /// A home with a row in every table. Its server is not there, and nothing may try to reach it.
    static func filled() async throws -> Home {
        let home = try await Home.registered()
        let items = """
            {"users": [{"id": 1, "name": "Eve Holt", "username": "eve"}],
             "posts": [{"id": 1, "userId": 1, "title": "Crème brûlée 買い物", "body": "# Custard", "format": "markdown",
                        "date": "2027-03-01T09:00:00Z", "starred": true, "tags": ["food"]}],
             "comments": [{"id": 1, "postId": 1, "body": "Lovely"}, {"id": 2, "postId": 1, "parent": 1, "body": "Yes"}],
             "todos": [{"id": 1, "title": "Pay rent", "due": "2027-03-01", "priority": 1, "recurrence": "FREQ=MONTHLY",
                        "list": "Home", "tags": ["flat"], "notes": "By transfer"},
                       {"id": 2, "title": "Find the number", "parent": 1, "completed": true}]}
            """
        try home.folder.write("items.json", items.utf8)
        try await home.succeed("import", "items.json")
        try await home.succeed("todos", "edit", "1", "--notes", "By bank transfer")
        try await home.succeed("todos", "add", "Thrown away")
        try await home.succeed("todos", "rm", "3")
        try await home.succeed("todos", "add", "Renew the lease", "--start", "2099-01-01", "--remind", "2099-01-01 9am")
        let store = try Store(folder: home.dataFolder)
        try await store.write(addServer)
        try await store.write(addFeed)
        try await store.write(addSite)
        try await store.write { try $0.outline.setOrder(.manual, of: .list("Home")) }
        try await store.write { try $0.savedSearches.save(SavedSearch(kind: .todo, name: "Rent", query: "rent")) }
        let account = try store.read { try $0.accounts.all()[0].id }
        var draft = Draft(of: PostContent(), in: account)
        draft.values = ["title": "Half a thought"]
        try await store.keep(draft)
        try await store.keep([.replace(key: "title", range: 14..<14, text: "s")], toDraft: draft.id)
        // Only an upgrade from format 1 makes such a row.
        try await home.sql("INSERT INTO partialPosts VALUES (1)")
        return home
    }

    @Sendable private static func addServer(in transaction: Transaction) throws {
        let id = try transaction.accounts.add(kind: .caldav, user: "sam", name: "sam@dav.invalid").id
        try transaction.accounts.change(id) {
            $0.connection = Connection(server: "https://dav.invalid")
            $0.capabilities = Capabilities([.todo: .init(fields: [.title, .completed, .list], isWritable: true)])
        }
        try transaction.accounts.logIn(id, stays: true)
        try transaction.servers.setLists([RemoteList(name: "Shared", isReadOnly: true)], in: id)
        try transaction.servers.setCursors(["/shared/": "7"], of: .todo, in: id)
        try transaction.servers.addUnreadable(
            UnreadableItem(id: "/bad.ics", reason: "It is cut off."), of: .todo, in: id)
        try transaction.incoming.receive(RemoteItem(id: "/a.ics", content: todo("Locked"), isReadOnly: true), in: id)
        try transaction.incoming.receive(
            RemoteItem(id: "/b.ics", content: todo("Base"), version: "1", uuid: "b"), in: id)
        if let item = try transaction.reader.items.item(TodoContent.self, uuid: "b", in: [id]) {
            try transaction.items.change(TodoContent.self, item.id) { $0.title = "Mine" }
        }
        try transaction.incoming.receive(RemoteItem(id: "/b.ics", content: todo("Theirs"), version: "2"), in: id)
        _ = try transaction.items.add(todo("Unsent"), to: id)
        try transaction.incoming.receive(RemoteItem(id: "/c.ics", content: todo("Lost")), in: id)
        try transaction.incoming.receiveDeletion(TodoContent.self, remoteID: "/c.ics", in: id)
    }

    @Sendable private static func addFeed(in transaction: Transaction) throws {
        let account = try transaction.accounts.add(kind: .feeds, user: "", name: "feeds").id
        try transaction.accounts.change(account) { $0.capabilities = .feeds }
        try transaction.accounts.logIn(account, stays: true)
        let url = try #require(HTTPURL("https://feed.invalid/rss"))
        let feed = try transaction.feeds.add(
            FeedSettings(url: url, folder: "Food"), uuid: Feed.uuid(for: url), to: account)
        var episode = PostContent()
        episode.title = "Episode 1"
        episode.enclosures = [Enclosure(url: "https://feed.invalid/1.mp3", type: "audio/mpeg")]
        var incoming = IncomingArticles(in: account, transaction: transaction)
        try incoming.restore(episode, uuid: Article.uuid(id: "1", in: feed), to: feed)
        try transaction.articles.notePruned(uuid: Article.uuid(id: "0", in: feed), from: feed)
        try transaction.feeds.pause(host: url.origin.name, until: transaction.now)
    }

    @Sendable private static func addSite(in transaction: Transaction) throws {
        let id = try transaction.accounts.add(kind: .wordpress, user: "sam", name: "sam@blog.invalid").id
        let picture = StoredPicture(key: String(repeating: "a", count: 20), type: .png, fileName: "loaf.png")
        let uploaded = MediaItem(id: "7", address: "https://blog.invalid/loaf.png")
        try transaction.media.add(picture, to: id)
        try transaction.media.noteUpload(of: picture, as: uploaded, in: id)
        try transaction.media.replaceLibrary(of: id, with: [uploaded])
        try transaction.media.setAwaited("crust.png", folder: "/home/sam", in: id)
        try transaction.terms.replaceAll(with: [Term(.category, id: "1", name: "Food")], in: id)
    }

    private static func todo(_ title: String) -> TodoContent {
        var todo = TodoContent()
        todo.title = title
        return todo
    }
}
