import PosternFiles
import PosternModel

extension ImportFile {
    public enum Destination: Sendable {
        case local(Account)
        /// The account of the feeds, which is made if there is none.
        case feeds
        /// Its items would leave this computer, so the person must agree first.
        case server(Account)
    }

    /// Where its items go: to a server only if nothing else can take them. Nil if no account can.
    public func destination(among accounts: [Account]) throws -> Destination? {
        let takers = accounts.takingNewItems.filter { !$0.holdsFeeds }
        if let local = takers.first(where: { !$0.hasServer }) { return .local(local) }
        return try holdsOnlyFeeds() ? .feeds : takers.first.map(Destination.server)
    }

    /// How many posts and to-dos it holds outside the trash.
    public func itemCounts() throws -> [ItemKind: Int] {
        var counts: [ItemKind: Int] = [:]
        try read { record in
            if case .post(let post) = record, post.removal == nil { counts[.post, default: 0] += 1 }
            if case .todo(let todo) = record, todo.removal == nil { counts[.todo, default: 0] += 1 }
        }
        return counts
    }
}
