import Foundation

/// The ways in which a server goes wrong.
public enum Breakage: CaseIterable, Sendable {
    case hang, trickle, cutShort, redirectLoop, webPage, hugeWhenUnpacked, notFound

    /// Whether only a time limit ends it.
    public var isSlow: Bool { self == .hang || self == .trickle }

    public var reply: LoopbackReply {
        switch self {
        case .hang: .hang
        case .trickle: LoopbackReply(body: Data(count: 100_000), delivery: .trickle(pause: 0.05))
        case .cutShort: .json(#"[{"id": 1, "title": "a"}]"#, delivery: .cut(after: 9))
        case .redirectLoop: .redirect(to: "?again", status: 307)
        case .webPage: .html("<!DOCTYPE html><title>Sign in to the hotel's network</title>")
        case .hugeWhenUnpacked: LoopbackReply(headers: ["Content-Encoding": "deflate"], body: Self.zeros)
        case .notFound: .html("<h1>No such site</h1>", status: 404)
        }
    }

    /// What the person must be told.
    ///
    /// - Parameter replyLimit: The client's, in megabytes.
    public func cause(replyLimit: Int) -> String {
        switch self {
        case .hang, .trickle: "timed out"
        case .cutShort: "the reply is cut off"
        case .redirectLoop: "redirected more than 10 times"
        case .webPage: "a web page, not JSON"
        case .hugeWhenUnpacked: "larger than the limit of \(replyLimit) MB"
        case .notFound: "the list is not there"
        }
    }

    /// A deflate stream of 4 MB that unpacks to 4 GB: a header, and then only the shortest code for a longest run.
    private static let zeros: Data =
        Data([0x78, 0xDA, 0xED, 0xC1, 0x01, 0x0D, 0, 0, 0, 0xC2, 0xA0, 0xF7, 0x4F, 0x6D, 0x0E, 0x37, 0xA0])
        + Data(count: 4 << 20)
}
