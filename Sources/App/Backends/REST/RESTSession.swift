import FoundationEssentials
import PosternHTTP
import PosternModel
import PosternSync
import Synchronization

/// Talks to a REST server in a way that caches do not answer: each read has an address of its own.
final class RESTSession: Sendable {
    /// The parameter that makes an address new. No one key suits every server, so they are tried in this order.
    enum Marker: Int {
        /// json-server 1.x takes this for a filter on a list, and answers that the list is empty.
        case customary
        /// Sorting by a field that no row has changes nothing.
        case sorting
        /// For a server that refuses both.
        case absent

        var next: Marker { Marker(rawValue: rawValue + 1) ?? .absent }

        func marking(_ url: HTTPURL) -> HTTPURL {
            switch self {
            case .customary: url.uncached()
            case .sorting: url.uncached(key: "_sort")
            case .absent: url
            }
        }
    }

    private let session: ServerSession
    /// When the server's state was last known: at the last sync, or at a write since.
    private let knownAt: Mutex<Date?>
    private let firstListMarker: Mutex<Marker> = Mutex(.customary)

    init(_ session: ServerSession, lastSynced: Date? = nil) {
        self.session = session
        knownAt = Mutex(lastSynced)
    }

    /// The marker with which a list last showed its items.
    var listMarker: Marker {
        get { firstListMarker.withLock { $0 } }
        set { firstListMarker.withLock { $0 = newValue } }
    }

    /// Returns the reply whatever its status.
    ///
    /// - Parameter marker: The first to try, if the request is a read.
    /// - Throws: `ServerError.badReply` when a cache answers with something older than what is known.
    func send(_ request: HTTPRequest, marker: Marker = .customary) async throws -> HTTPResponse {
        guard request.method == "GET" else {
            knownAt.withLock { $0 = .now }
            return try await session.send(request)
        }
        var marked = request
        marked.url = marker.marking(request.url)
        let response = try await session.send(marked)
        let isRejected = [400, 422].contains(response.status) || (marker == .sorting && response.status == 500)
        if isRejected, marker != .absent { return try await send(request, marker: marker.next) }
        if let age = response.cacheAge, let known = knownAt.withLock({ $0 }), Date.now - age < known {
            throw response.outdated(from: request)
        }
        return response
    }
}
