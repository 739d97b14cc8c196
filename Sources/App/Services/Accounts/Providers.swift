import PosternModel
import PosternSync

/// The kinds of server that Postern can talk to.
struct Providers: Sendable {
    /// Tried in this order on a server whose kind is not given.
    let servers: [any Provider]
    var feeds: (any FeedProvider)?

    func provider(of account: Account) throws -> any Provider {
        guard let provider = servers.first(where: { $0.kind == account.kind }) else {
            throw AccountError.unsupportedKind(account.kind)
        }
        return provider
    }

    /// Finds out what kind of server a login is for.
    func recognise(_ request: LoginRequest) async throws -> (any Provider, Connection) {
        let connection = try request.connection()
        let candidates = servers.filter { request.kind == nil || $0.kind == request.kind }
        if let kind = request.kind, candidates.isEmpty { throw AccountError.unsupportedKind(kind) }
        for provider in candidates {
            if let found = try await provider.recognise(connection) { return (provider, found) }
        }
        let address = try ServerAddress(connection.server)
        guard let feeds else { throw ServerError.unknownServer(server: address.host) }
        throw try await UnknownServer(address, source: feeds.backend { _ in nil })
    }
}
