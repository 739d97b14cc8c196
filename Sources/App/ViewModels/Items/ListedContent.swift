import PosternEditing
import PosternModel
import PosternStore

/// What differs between posts and to-dos, for the screens that they share.
public protocol ListedContent: ItemContent {
    static func page(of item: Item<Self>, dates: DateWording, reader: Reader) throws -> ItemPage
    static func route(to id: ItemID) -> Route
    static func delete(_ item: Item<Self>, in transaction: Transaction) throws
    static func move(_ item: Item<Self>, to account: Account, in transaction: Transaction) throws -> ItemID

    /// Whether the visitors of the account's site see it.
    func isPublic(in account: Account) -> Bool
    /// Enough of it to fill a preview.
    var excerpt: Self { get }
}

extension PostContent: ListedContent {
    public static func page(of post: Post, dates: DateWording, reader: Reader) throws -> ItemPage {
        ItemPage(
            post, comments: try reader.items.comments(on: post), account: try reader.accounts.account(post.account),
            dates: dates)
    }

    public static func route(to id: ItemID) -> Route { .post(id) }

    public static func delete(_ post: Post, in transaction: Transaction) throws {
        try transaction.items.delete(Self.self, post.id)
    }

    public static func move(_ post: Post, to account: Account, in transaction: Transaction) throws -> ItemID {
        try transaction.move(post, to: account)
    }

    public func isPublic(in account: Account) -> Bool { account.isLive(self) }

    public var excerpt: PostContent {
        var result = self
        result.body = body.excerpt
        return result
    }
}

extension TodoContent: ListedContent {
    public static func page(of todo: Todo, dates: DateWording, reader: Reader) throws -> ItemPage {
        try ItemPage(todo, dates: dates, reader: reader)
    }

    public static func route(to id: ItemID) -> Route { .todo(id) }

    public static func delete(_ todo: Todo, in transaction: Transaction) throws {
        try transaction.deleteWithSubtasks(todo)
    }

    public static func move(_ todo: Todo, to account: Account, in transaction: Transaction) throws -> ItemID {
        try transaction.move(todo, to: account)
    }

    public func isPublic(in account: Account) -> Bool { false }

    public var excerpt: TodoContent {
        var result = self
        result.notes = notes.excerpt
        return result
    }
}

extension String {
    fileprivate var excerpt: String { String(unicodeScalars.prefix(20_000)) }
}
