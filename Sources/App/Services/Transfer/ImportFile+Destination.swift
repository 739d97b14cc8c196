import PosternFiles
import PosternModel

extension ImportFile {
    public enum Destination: Equatable, Sendable {
        case local(Account)
        /// The account of the feeds, which is made if there is none. It keeps to-dos while no other can.
        case feeds
        /// Its items would leave this computer, so the person must agree first.
        case server(Account)
    }

    /// Where its items go: to a server only if no local account can take them, and then to the one that keeps
    /// their kind. Nil if no account can.
    public func destination(among accounts: [Account]) throws -> Destination? {
        let takers = accounts.takingNewItems.filter { !$0.holdsFeeds }
        if let local = takers.first(where: { !$0.hasServer }) { return .local(local) }
        if try holdsOnlyFeeds() { return .feeds }
        if takers.count == 1 { return .server(takers[0]) }
        let kind: ItemKind = try itemCounts()[.post] == nil ? .todo : .post
        if let server = takers.preferred(for: kind) ?? takers.first { return .server(server) }
        return kind == .todo && accounts.contains(where: \.holdsFeeds) ? .feeds : nil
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
