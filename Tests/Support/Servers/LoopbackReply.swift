import Foundation

/// What a `LoopbackServer` answers, and how well.
public struct LoopbackReply: Sendable {
    public enum Delivery: Sendable {
        case whole
        /// Nothing is sent, and the connection stays open until the client gives up.
        case hang
        /// The connection is closed with nothing sent.
        case drop
        /// The body is sent a byte at a time, with a pause before each.
        case trickle(pause: TimeInterval)
        /// The whole length is announced, and the connection is closed after this many bytes of the body.
        case cut(after: Int)
    }

    public static let hang: LoopbackReply = LoopbackReply(delivery: .hang)

    public var status: Int
    public var headers: [String: String]
    public var body: Data
    public var delivery: Delivery

    public init(status: Int = 200, headers: [String: String] = [:], body: Data = Data(), delivery: Delivery = .whole) {
        self.status = status
        self.headers = headers
        self.body = body
        self.delivery = delivery
    }

    public static func json(_ text: String, status: Int = 200, delivery: Delivery = .whole) -> LoopbackReply {
        LoopbackReply(
            status: status, headers: ["Content-Type": "application/json"], body: Data(text.utf8), delivery: delivery)
    }

    public static func html(_ text: String, status: Int = 200) -> LoopbackReply {
        LoopbackReply(status: status, headers: ["Content-Type": "text/html"], body: Data(text.utf8))
    }

    public static func redirect(to location: String, status: Int = 302) -> LoopbackReply {
        LoopbackReply(status: status, headers: ["Location": location])
    }

    var head: Data {
        let lines = ["HTTP/1.1 \(status) Status", "Content-Length: \(body.count)"] + headers.map { "\($0): \($1)" }
        return Data((lines.joined(separator: "\r\n") + "\r\n\r\n").utf8)
    }
}
