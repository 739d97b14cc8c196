import PosternModel
import PosternSync

extension HTTPRequest {
    /// The only headers of a request that follow it to another origin.
    private static let harmlessHeaders: Set<String> = ["accept", "depth"]

    /// The request that a redirect asks for; nil when the reply is no redirect.
    public func redirected(by response: HTTPResponse) throws(ServerError) -> HTTPRequest? {
        guard [301, 302, 303, 307, 308].contains(response.status), let location = response.headers["Location"] else {
            return nil
        }
        guard var target = url.resolving(location) else {
            throw response.unreadable("it redirects to something that is no http or https address", from: self)
        }
        if url.origin.isSecure, !target.origin.isSecure {
            // A server behind a proxy may not know that it is reached over https.
            let secured = target.moved(to: url.origin)
            guard target.origin.host == url.origin.host, secured != url else {
                throw .insecure(server: url.origin.name, reason: "it redirects from https to plain http")
            }
            target = secured
        }
        var next = self
        next.url = target
        if method == "POST", response.status < 307 {
            next.method = "GET"
            next.body = nil
            next.headers.removeAll { $0.name.lowercased() == "content-type" }
        }
        guard target.origin != url.origin else { return next }
        guard next.body == nil, ["GET", "HEAD", "OPTIONS", "PROPFIND"].contains(next.method) else {
            throw .refused(
                server: url.origin.name, status: response.status,
                reason: "it sends \(route) on to \(target.origin). If you trust that server, log in there instead.")
        }
        next.headers.removeAll { !Self.harmlessHeaders.contains($0.name.lowercased()) }
        return next
    }
}
