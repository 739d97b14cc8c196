import PosternHTTP
import PosternModel
import PosternSync

/// A server under test, and a user who is logged in to it.
public struct Subject: Sendable {
    let kind: AccountKind
    let user: String
    let grant: Grant
    let makeBackend: @Sendable (Account, Network) -> any Backend

    public init(
        kind: AccountKind, user: String, grant: Grant, backend: @escaping @Sendable (Account, Network) -> any Backend
    ) {
        self.kind = kind
        self.user = user
        self.grant = grant
        makeBackend = backend
    }

    /// - Parameter provider: Makes the protocol's provider on the client that it is given.
    public init(user: String, grant: Grant, provider: @escaping @Sendable (any HTTPClient) -> any Provider) {
        self.init(kind: provider(Network().client).kind, user: user, grant: grant) { account, network in
            provider(network.client).backend(for: account, secret: grant.secret)
        }
    }
}
