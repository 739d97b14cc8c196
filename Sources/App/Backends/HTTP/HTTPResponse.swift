import CCurl
import FoundationEssentials
import PosternModel
import PosternSync

public struct HTTPResponse: Hashable, Sendable {
    /// The address that answered: after a redirect, the last one.
    public var url: HTTPURL
    public var status: Int
    public var headers: [HTTPHeader]
    /// Decompressed.
    public var body: [UInt8]
    /// How old the reply was when it was asked for, if it shows that it came from a cache. `ServerSession` sets it.
    public var cacheAge: TimeInterval?

    public init(url: HTTPURL, status: Int, headers: [HTTPHeader] = [], body: [UInt8] = []) {
        self.url = url
        self.status = status
        self.headers = headers
        self.body = body
    }

    public var isSuccess: Bool { (200..<300).contains(status) }

    /// The server's clock as it answered.
    public var date: Date? {
        headers["Date"].map { postern_curl_getdate($0) }.flatMap {
            $0 < 0 ? nil : Date(timeIntervalSince1970: Double($0))
        }
    }

    /// The wait that the server asks for, as seconds or as a date; at most a day.
    public func retryAfter(now: Date) -> Duration? {
        guard let text = headers["Retry-After"] else { return nil }
        let date = postern_curl_getdate(text)
        guard let seconds = Int(text) ?? (date < 0 ? nil : date - now.wholeSeconds) else { return nil }
        return .seconds(min(max(0, seconds), 86_400))
    }

    /// What a status that is no success means.
    ///
    /// - Parameter reason: The server's own words, which each protocol keeps in a different place.
    public func failure(reason: String?) -> ServerError {
        let server = url.origin.name
        return switch status {
        case 401: .needsPassword(server: server)
        case 408, 429, 500, 502...504, 520...599:
            .busy(server: server, status: status, retryAfter: retryAfter(now: date ?? .now))
        default: .refused(server: server, status: status, reason: reason)
        }
    }

    /// The error for a reply that a cache gave, though it was asked not to.
    public func outdated(from request: HTTPRequest) -> ServerError {
        unreadable(
            "a cache answered with an old copy. Try again later, or ask the host not to cache this address",
            from: request)
    }

    /// The error for a body that cannot be read.
    public func unreadable(_ problem: some CustomStringConvertible, from request: HTTPRequest) -> ServerError {
        .badReply(server: url.origin.name, problem: "\(request.route), \(problem).")
    }
}
