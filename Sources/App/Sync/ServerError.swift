/// Why a server did not do what was asked. The engine decides by the case; the person reads the description.
///
/// `server` is a host name, with its port if it has one. No case ever holds a secret.
public enum ServerError: Error, Hashable, CustomStringConvertible {
    /// The request never left this computer, or no connection came about.
    case unreachable(server: String, reason: String)
    /// The connection broke after the request had left, so the server may have acted on it.
    case interrupted(server: String)
    case timedOut(server: String)
    /// The connection would not be private: a bad certificate, or plain http without consent.
    case insecure(server: String, reason: String)
    case unknownServer(server: String)
    /// A login was turned down. `reason` is the server's own wording, or a hint.
    case wrongPassword(reason: String?)
    /// The stored secret has expired or was revoked.
    case needsPassword(server: String)
    /// The server understood and said no; asking again will not help.
    case refused(server: String, status: Int, reason: String?)
    /// The item on the server is not what the write expected: it has changed, gone, or is there already.
    case changedMeanwhile(server: String)
    /// The back end can tell that the server would not take the item as it is. `reason` says what to change.
    case unsendable(reason: String)
    /// The server is overloaded or failing; asking later may help.
    case busy(server: String, status: Int, retryAfter: Duration?)
    /// The server will not take this one item yet, though it takes others. `reason` says why.
    case notYet(reason: String, retryAfter: Duration?)
    /// The reply cannot be read. `problem` names the request and the place in the reply.
    case badReply(server: String, problem: String)

    public var description: String {
        switch self {
        case .unreachable(let server, let reason):
            "\(server) is unreachable: \(reason). Check the address and the network."
        case .interrupted(let server):
            "The connection to \(server) broke before it answered. Try again."
        case .changedMeanwhile(let server):
            "The item keeps changing on \(server). Try again later."
        case .unsendable(let reason), .notYet(let reason, _):
            reason
        case .timedOut(let server):
            "\(server) timed out. Try again later."
        case .insecure(let server, let reason):
            "The connection to \(server) is not private: \(reason)."
        case .unknownServer(let server):
            "\(server) is not a server Postern knows. Check the address."
        case .wrongPassword(let reason):
            "Wrong user or password." + (reason.map { " \($0)" } ?? "")
        case .needsPassword(let server):
            "\(server) needs a password. Log in again."
        case .refused(let server, let status, let reason):
            "\(server) refused (HTTP \(status))" + (reason.map { ": \($0)" } ?? ".")
        case .busy(let server, let status, _):
            "\(server) could not answer (HTTP \(status)). Try again later."
        case .badReply(let server, let problem):
            "\(server) sent a reply that cannot be read: \(problem)"
        }
    }
}
