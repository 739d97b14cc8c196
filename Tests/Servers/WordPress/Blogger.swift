import Foundation
import PosternContract
import PosternHTTP
import PosternJSON
import PosternModel
import PosternSync
import PosternWordPress
import Testing

/// A device that is logged in to a real WordPress.
struct Blogger {
    static let provider = WordPressProvider(client: Network().client)

    let grant: Grant
    let subject: Subject
    let device: Device
    /// Kept running for as long as anyone is logged in to it.
    private let site: RealServer

    /// - Parameter user: Empty for a guest.
    init(_ user: String, at site: RealServer, password: String? = nil) async throws {
        self.site = site
        let connection = try #require(await Self.provider.recognise(Connection(server: site.url)))
        grant =
            user.isEmpty
            ? try await Self.provider.enterAsGuest(connection)
            : try await Self.provider.logIn(connection, user: user, password: password ?? "\(user)-test-pw")
        subject = Subject(user: user, grant: grant) { WordPressProvider(client: $0) }
        device = try await Device(subject)
    }

    var account: Account {
        get throws { try device.store.read { try $0.accounts.account(device.account) } }
    }

    @discardableResult
    func sync() async throws -> SyncReport { try await device.sync() }

    func posts() throws -> [Post] { try device.items(PostContent.self).filter { $0.type == .post } }

    func post(_ title: String) throws -> Post { try #require(try posts().first { $0.title == title }) }

    func comments(on title: String) throws -> [PosternModel.Comment] {
        let post = try post(title)
        return try device.items(CommentContent.self).filter { $0.post == post.uuid }
    }

    func write(_ title: String, _ edit: (inout PostContent) -> Void = { _ in }) async throws {
        var post = PostContent()
        (post.title, post.body, post.format) = (title, "Some *words*", .markdown)
        edit(&post)
        try await device.add(post)
    }

    func reply(_ body: String, on title: String, to parent: String? = nil) async throws {
        var comment = CommentContent()
        (comment.post, comment.parent, comment.body) = (try post(title).uuid, parent, body)
        try await device.add(comment)
    }

    func change<Content>(_ item: Item<Content>, _ edit: @escaping @Sendable (inout Content) -> Void) async throws {
        try await device.store.write { try $0.items.change(Content.self, item.id, edit) }
    }

    func delete<Content>(_ item: Item<Content>) async throws {
        try await device.store.write { try $0.items.delete(Content.self, item.id) }
    }

    /// Asks the site directly, as another program of this user's would.
    @discardableResult
    func ask(_ method: String = "GET", _ route: String, body: JSONValue? = nil) async throws -> JSONValue {
        let url = try ServerSession.url("\(grant.connection.server)/?rest_route=/wp/v2/\(route)")
        let credentials = Data("\(try account.user):\(grant.secret?.value ?? "")".utf8).base64EncodedString()
        let session = ServerSession(
            client: device.network.client, connection: grant.connection, authorization: "Basic \(credentials)")
        return try JSONValue(parsing: await session.send(.json(method, url, body: body)).body)
    }

    /// The post as the site has it.
    func stored(_ title: String) async throws -> JSONValue {
        try await ask("GET", "posts/\(#require(try post(title).remoteID))&context=edit")
    }
}
