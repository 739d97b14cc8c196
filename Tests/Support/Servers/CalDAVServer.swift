import Foundation
import Synchronization

/// A small CalDAV server in memory, as strict as the strictest real ones. Its user is `sam`, with `secret`.
public final class CalDAVServer: Sendable {
    public struct List: Sendable {
        public var name: String
        public var components: [String] = ["VTODO"]
        public var isReadOnly: Bool = false

        public init(_ name: String) { self.name = name }
    }

    public struct State: Sendable {
        /// By decoded path, with no slash at the end.
        public var lists: [String: List] = ["/sam/tasks": List("Tasks")]
        /// By decoded path, in which a slash that is part of a name stays `%2F`.
        public var objects: [String: String] = [:]
        /// Whether the home is listed as if it held no lists.
        public var hidesLists: Bool = false
        public var offersTokens: Bool = true
        /// Whether ETag headers gain `-gzip`, as behind Apache.
        public var compresses: Bool = false
        /// Whether hrefs are encoded as little as possible.
        public var encodesLittle: Bool = false
        /// Answers in the server's place, unless it returns nil.
        public var intercept: @Sendable (LoopbackRequest) -> LoopbackReply? = { _ in nil }
        /// The objects as they were when each token was given.
        public var tokens: [String: [String: String]] = [:]
    }

    private final class Box: Sendable {
        let state: Mutex<State> = Mutex(State())
    }

    private let box: Box
    private let server: LoopbackServer

    public init() throws {
        let box = Box()
        self.box = box
        server = try LoopbackServer { request in box.state.withLock { $0.intercept(request) ?? $0.answer(request) } }
    }

    public var url: String { server.url }
    public var requests: [LoopbackRequest] { server.requests }
    public var objects: [String: String] { box.state.withLock { $0.objects } }

    public func change(_ edit: (inout State) -> Void) { box.state.withLock { edit(&$0) } }

    /// An object with one to-do, which has these lines.
    public static func todo(_ uid: String, _ lines: String...) -> String {
        (["BEGIN:VCALENDAR", "VERSION:2.0", "BEGIN:VTODO", "UID:\(uid)"] + lines + ["END:VTODO", "END:VCALENDAR", ""])
            .joined(separator: "\r\n")
    }

    /// A 207 reply.
    public static func multistatus(_ content: String) -> LoopbackReply {
        let namespaces = #"xmlns:d="DAV:" xmlns:k="urn:ietf:params:xml:ns:caldav""#
        return LoopbackReply(status: 207, body: Data("<d:multistatus \(namespaces)>\(content)</d:multistatus>".utf8))
    }

    /// A row of a 207 reply that has only a status.
    public static func row(_ href: String, status: Int) -> String {
        "<d:response><d:href>\(href)</d:href><d:status>HTTP/1.1 \(status) Status</d:status></d:response>"
    }
}
