import PosternHTTP
import PosternModel
import PosternREST
import PosternSync

let seed: String = """
    {"users": [{"id": 1, "name": "Sam Ito", "email": "sam@example.org", "password": "hunter22"}],
     "posts": [{"id": 1, "userId": 1, "title": "Beans", "body": "Up", "status": "live"}],
     "comments": [{"id": 1, "postId": 1, "text": "Nice"}, {"id": 2, "postId": null, "text": "Orphan"}],
     "todos": [{"id": 1, "title": "Sow", "completed": true}]}
    """

func restProvider(pairing: [String: String] = [:]) -> RESTProvider {
    RESTProvider(client: CurlClient(userAgent: "Test/1"), pairing: pairing)
}

func backend(for grant: Grant) -> any Backend {
    var account = Account(id: AccountID(rawValue: 1), kind: .rest, name: "test", user: grant.secret == nil ? "" : "sam")
    account.connection = grant.connection
    account.capabilities = grant.capabilities
    return restProvider().backend(for: account, secret: grant.secret)
}

func guestBackend(at url: String) -> any Backend {
    backend(for: Grant(connection: Connection(server: url), capabilities: Capabilities(), secret: nil))
}
