import Foundation
import Synchronization

/// A loopback stand-in for the REST services that Postern speaks to, written from their published behaviour.
public final class RESTServer: Sendable {
    public typealias Row = [String: MockJSON]

    public enum Flavour: Hashable, Sendable {
        /// Logs its fixed users in with any password, and has no lists.
        case reqres(apiKey: String? = nil)
        /// Answers writes as if they worked, and stores nothing.
        case jsonPlaceholder
        /// json-server 0.17.
        case jsonServer0
        /// json-server 1.x.
        case jsonServer1
        /// json-server 0.17 with logins. The `guarded` lists need a token. Seeded users have a plain `password`.
        case jsonServerAuth(guarded: Set<String> = ["posts", "comments", "todos"])
    }

    /// Gets each request first, and returns nil to leave it to the mock.
    public typealias Interceptor = @Sendable (LoopbackRequest) -> LoopbackReply?

    public static let reqresToken: String = "QpwL5tke4Pnpja7X4"

    public let http: LoopbackServer
    private let service: RESTService

    /// - Parameter seed: A JSON object of lists, such as `{"posts": []}`.
    public init(_ flavour: Flavour, seed: String = "{}") throws {
        let lists = try JSONDecoder().decode([String: [Row]].self, from: Data(seed.utf8))
        service = RESTService(flavour: flavour, lists: lists)
        http = try LoopbackServer { [service] in service.reply(to: $0) }
    }

    public convenience init(_ flavour: Flavour, seedFile path: String) throws {
        try self.init(flavour, seed: String(contentsOfFile: path, encoding: .utf8))
    }

    public var url: String { http.url }

    public var requests: [LoopbackRequest] { http.requests }

    /// What the server holds now.
    public func rows(of list: String) -> [Row] { service.database.withLock { $0.lists[list] ?? [] } }

    /// Changes the lists as another client would.
    public func edit(_ change: (inout [String: [Row]]) -> Void) { service.database.withLock { change(&$0.lists) } }

    public func expireTokens() { service.logins.withLock { $0.tokens = [] } }

    public func intercept(_ interceptor: Interceptor?) { service.interceptor.withLock { $0 = interceptor } }
}

/// Sends each request to the logins or to the lists.
private final class RESTService: Sendable {
    let database: Mutex<MockDatabase>
    let logins: Mutex<MockLogins> = Mutex(MockLogins())
    let interceptor: Mutex<RESTServer.Interceptor?> = Mutex(nil)
    private let flavour: RESTServer.Flavour

    init(flavour: RESTServer.Flavour, lists: [String: [RESTServer.Row]]) {
        self.flavour = flavour
        database = Mutex(MockDatabase(flavour: flavour, lists: lists))
    }

    func reply(to request: LoopbackRequest) -> LoopbackReply {
        if let reply = interceptor.withLock({ $0 })?(request) { return reply }
        if case .reqres(let apiKey) = flavour { return MockLogins.reqres(request, apiKey: apiKey) }
        return database.withLock { database in
            guard case .jsonServerAuth(let guarded) = flavour else { return database.reply(to: request) }
            let reply = logins.withLock { $0.reply(to: request, guarded: guarded, database: &database) }
            return reply ?? database.reply(to: request)
        }
    }
}
