import FoundationEssentials
import PosternHTTP
import PosternModel
import PosternSync

/// The requests made on behalf of one feed. It decides where a stranger's redirects and links may lead.
struct FeedSession: Sendable {
    struct Download {
        /// A success, or "not modified".
        let response: HTTPResponse
        /// Where the permanent redirects at the start have led.
        let movedTo: HTTPURL?

        var isWebPage: Bool { response.headers["Content-Type"]?.lowercased().contains("html") ?? true }
    }

    private static let feedTypes: String =
        "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, */*;q=0.8"
    /// For a host that says "too many requests" and names no time.
    private static let usualPause: Duration = .seconds(60)

    let client: any HTTPClient
    /// The origin of the address that the person gave. The login goes nowhere else.
    let home: HTTPOrigin
    var user: String?
    var password: String?

    /// - Throws: `FeedFailure`, or `CancellationError`.
    func get(_ url: HTTPURL, accepting types: String = feedTypes, headers: [HTTPHeader] = []) async throws -> Download {
        var request = HTTPRequest("GET", url)
        var movedTo: HTTPURL?
        var isPermanent = true
        do {
            for _ in 0...ServerSession.redirectLimit {
                request.headers = try [HTTPHeader(name: "Accept", value: types)] + headers + login(for: request.url)
                try checkReach(of: request.url)
                let response = try await client.send(request)
                guard let next = try request.redirected(by: response) else {
                    if var failure = failure(of: response) {
                        failure.status = response.status
                        throw failure
                    }
                    return Download(response: response, movedTo: movedTo)
                }
                request = next
                // A feed with a login that moved to another host would take its password along at the next fetch.
                isPermanent = isPermanent && [301, 308].contains(response.status) && (user == nil || isHome(next.url))
                if isPermanent { movedTo = next.url }
            }
        } catch let error as ServerError {
            throw FeedFailure(error)
        } catch let error as InvalidHeader {
            throw FeedFailure(.broken, String(describing: error))
        }
        throw FeedFailure(.broken, "\(url.origin.name) redirects more than \(ServerSession.redirectLimit) times.")
    }

    /// The same origin, or the same host now on https.
    private func isHome(_ url: HTTPURL) -> Bool {
        let origin = url.origin
        return origin == home || (origin.isSecure && origin.name == home.name)
    }

    private func login(for url: HTTPURL) throws(FeedFailure) -> [HTTPHeader] {
        guard let user, isHome(url) else { return [] }
        guard url.origin.isSecure || url.origin.isLoopback else {
            throw FeedFailure(.locked, "Postern sends no password over plain http. Give the feed's https address.")
        }
        guard let password else { throw FeedFailure(.locked, "Its password is not known. Edit the feed to give it.") }
        return [HTTPHeader(name: "Authorization", value: ServerSession.basic(user: user, password: password))]
    }

    private func checkReach(of url: HTTPURL) throws(FeedFailure) {
        guard url.origin.isLoopback, !home.isLoopback else { return }
        throw FeedFailure(.refused, "\(home.name) points at this computer, which Postern does not follow.")
    }

    private func failure(of response: HTTPResponse) -> FeedFailure? {
        let server = response.url.origin.name
        let status = response.status
        let pause = response.retryAfter(now: response.date ?? .now)
        switch status {
        case 200..<300, 304:
            return nil
        case 401:
            let need = user != nil && isHome(response.url) ? "refused the user or the password" : "wants a login"
            return FeedFailure(.locked, "\(server) \(need) (HTTP 401). Give the feed a user and a password.")
        case 404:
            return FeedFailure(.missing, "\(server) has nothing at that address (HTTP 404). It may have moved.")
        case 410:
            return FeedFailure(
                .gone, "\(server) says that it is gone for good (HTTP 410), so Postern has stopped asking.")
        case 429,
            503 where pause != nil:
            return FeedFailure(
                .busy, "\(server) has asked for a pause (HTTP \(status)).", hostPause: pause ?? Self.usualPause)
        case 500...:
            return FeedFailure(.broken, "\(server) could not answer (HTTP \(status)). Try again later.")
        default:
            return FeedFailure(.refused, "\(server) refused (HTTP \(status)).")
        }
    }
}

extension FeedFailure {
    fileprivate init(_ error: ServerError) {
        switch error {
        case .unreachable: self.init(.offline, error.description)
        case .timedOut, .interrupted: self.init(.slow, error.description)
        case .insecure: self.init(.refused, error.description)
        default: self.init(.broken, error.description)
        }
    }
}
