import Foundation
import Synchronization

/// A loopback web site whose pages a test sets and changes. Any other path is not found.
public final class FeedServer: Sendable {
    private final class Pages: Sendable {
        let replies: Mutex<[String: LoopbackServer.Handler]> = Mutex([:])
    }

    private let server: LoopbackServer
    private let pages: Pages = Pages()

    public init(_ replies: [String: LoopbackReply] = [:]) throws {
        server = try LoopbackServer { [pages] request in
            pages.replies.withLock { $0[request.path] }?(request) ?? LoopbackReply(status: 404)
        }
        for (path, reply) in replies { serve(reply, at: path) }
    }

    public var url: String { server.url }
    public var requests: [LoopbackRequest] { server.requests }

    public func requests(for path: String) -> [LoopbackRequest] { requests.filter { $0.path == path } }

    public func serve(_ reply: LoopbackReply, at path: String = "/feed") { answer(path) { _ in reply } }

    public func answer(_ path: String, with handler: @escaping LoopbackServer.Handler) {
        pages.replies.withLock { $0[path] = handler }
    }

    public func stop() { server.stop() }
}

extension LoopbackReply {
    /// An RSS feed. Each item is the XML inside an `item`.
    public static func rss(_ title: String = "Crumb", items: [String], headers: [String: String] = [:]) -> LoopbackReply
    {
        let body = items.map { "<item>\($0)</item>" }.joined()
        let text = #"<rss version="2.0"><channel><title>\#(title)</title>\#(body)</channel></rss>"#
        return LoopbackReply(headers: headers, body: Data(text.utf8))
    }

    /// An RSS feed of articles that each have a title, and a guid and a link made from it.
    public static func rss(_ title: String = "Crumb", titled titles: String..., headers: [String: String] = [:])
        -> LoopbackReply
    {
        let items = titles.map {
            "<title>\($0)</title><guid>id-\($0)</guid><link>https://a.test/\($0)</link><description>On \($0).</description>"
        }
        return rss(title, items: items, headers: headers)
    }
}
