import PosternModel
import PosternSync

/// No provider has recognised an address. It says what is there instead, and what to try.
public struct UnknownServer: Error, Hashable, CustomStringConvertible {
    /// The site's feed, if it has one.
    public private(set) var feed: HTTPURL?
    private let server: String
    private var finding: String = "No WordPress API, CalDAV server or JSON API answers there."

    /// Looks at the address as a visitor would.
    init(_ address: ServerAddress, source: any FeedSource) async throws {
        server = address.host
        do {
            feed = try await source.find(at: address.url, user: nil, password: nil).first?.url
        } catch let failure as FeedFailure {
            switch (failure.status, failure.problem.kind) {
            case (401, _): finding = "It asks for a login that is neither Basic nor Digest (HTTP 401)."
            case (404, _): finding = "It has nothing at that address (HTTP 404)."
            case (let status?, _): finding = "It turns visitors away (HTTP \(status)), as a firewall may."
            case (nil, .broken):
                finding = "It has a web page or a file, but no WordPress API, CalDAV server or JSON API."
            case (nil, _): break
            }
        }
    }

    /// What was found, without the advice.
    public var summary: String {
        let reason = feed == nil ? "" : " Sites on WordPress.com, and those with the API turned off, look like this."
        return "\(server) is not a server Postern knows. \(finding)\(reason)"
    }

    public var description: String {
        let advice = "Give the site's front page or, for to-dos, the CalDAV address that its settings show."
        return "\(summary) \(feed.map { "It has a feed, which you can follow: postern feeds add \($0)" } ?? advice)"
    }
}
