import PosternHTTP
import PosternModel
import PosternSync
import Synchronization

/// A server with `/users`, `/posts`, `/comments` and `/todos`, or some of them, in JSONPlaceholder's shape.
final class RESTBackend: Backend {
    private let session: RESTSession
    private let root: String
    private let account: Account
    private let fetchedAuthors: Mutex<[Author]?> = Mutex(nil)

    init(session: ServerSession, root: String, account: Account) {
        self.session = RESTSession(session, lastSynced: account.lastSynced)
        self.root = root
        self.account = account
    }

    /// A list that has appeared is taken up. One that has vanished is kept, since that may be a passing fault.
    /// If all have vanished, this is not the server that it was, and the sync must not pass for a success.
    func begin() async throws -> Capabilities {
        var capabilities = account.capabilities
        var vanished: [ServerError] = []
        for resource in RESTResource.items {
            guard let kind = resource.kind else { continue }
            let request = resource.probe(under: try ServerSession.url(root))
            let response = try await session.send(request)
            if response.isSuccess, response.looksLikeJSON {
                capabilities.kinds[kind] = resource.support
            } else if capabilities[kind] != nil, !listing(of: resource).isAbsent(response) {
                try response.expectJSON(from: request)
            } else if capabilities[kind] != nil, response.status == 404 {
                vanished.append(response.unreadable("the list is not there", from: request))
            }
        }
        if let error = vanished.first, vanished.count == capabilities.kinds.count { throw error }
        return capabilities
    }

    func authors() async throws -> [Author] {
        if let authors = fetchedAuthors.withLock({ $0 }) { return authors }
        var authors: [Author] = []
        _ = try await listing(of: .users).read(
            known: [], convert: { item, _ in try item.author() }, deliver: { authors += $0 })
        fetchedAuthors.withLock { [authors] in $0 = authors }
        return authors
    }

    var posts: (any ReadableCollection<PostContent>)? {
        RESTCollection<PostContent>(listing: listing(of: .posts), userID: account.connection?.userID) { [self] in
            let names = Dictionary(try await authors().map { ($0.id, $0.name) }) { first, _ in first }
            return { try $0.post(authorNames: names) }
        }
    }

    /// When a post is deleted, json-server 1.x keeps its comments with a null `postId`. They have nowhere to show.
    var comments: (any ReadableCollection<CommentContent>)? {
        RESTCollection<CommentContent>(listing: listing(of: .comments), userID: account.connection?.userID) {
            { $0.has("postId") || $0.has("post") ? try $0.comment() : nil }
        }
    }

    var todos: (any ReadableCollection<TodoContent>)? {
        RESTCollection<TodoContent>(listing: listing(of: .todos), userID: account.connection?.userID) {
            { try $0.todo() }
        }
    }

    private func listing(of resource: RESTResource) -> RESTListing {
        let isExpected = resource.kind.flatMap { account.capabilities[$0] } != nil
        return RESTListing(session: session, root: root, resource: resource, isOptional: account.isGuest && !isExpected)
    }
}
