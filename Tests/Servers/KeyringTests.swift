import PosternHTTP
import PosternModel
import PosternPresentation
import PosternREST
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

@testable import PosternServices

@Suite(.needsServers)
struct KeyringTests {
    @Test func `gnome-keyring holds the token for later runs, and a locked one is fallen back from`() async throws {
        let keyring = try RealServer("keyring")
        let users = #"[{"id": 1, "email": "sam@example.org", "password": "open sesame"}]"#
        let server = try RESTServer(
            .jsonServerAuth(guarded: ["posts"]), seed: #"{"users": \#(users), "posts": [{"id": 1, "title": "A"}]}"#)
        let home = try TemporaryFolder()
        func newRun() throws -> AccountService {
            let environment = ["DBUS_SESSION_BUS_ADDRESS": "unix:path=\(keyring.folder.path)/bus"]
            return AccountService(
                store: try Store(folder: home.path),
                providers: Providers(servers: [RESTProvider(client: CurlClient(userAgent: "test"), pairing: [:])]),
                keyring: Keyring(service: "postern", folder: home.path, environment: environment, timeout: .seconds(30))
            )
        }
        func sync(_ account: Account) async throws -> SyncReport {
            let backends = try AccountBackends(accounts: newRun())
            return try await SyncService(store: Store(folder: home.path), backends: backends, clock: SystemClock())
                .sync(account)
        }
        let request = LoginRequest(server: server.url, user: "sam@example.org")

        let login = try await newRun().logIn(request, password: "open sesame")
        #expect(try login.notice == nil && home.files(holding: #""value""#) == [])
        #expect(try await sync(login.account).received[.post] == 1)

        try keyring.stop()
        try keyring.folder.write("locked", [])
        try keyring.start()
        await #expect(throws: ServerError.needsPassword(server: server.http.host)) {
            try await sync(login.account)
        }
        #expect(try await newRun().logIn(request, password: "open sesame").notice?.contains("locked") == true)
        #expect(try home.files(holding: #""value""#) == ["secrets/1.json"] && home.files(holding: "open sesame") == [])
    }
}
