import PosternBackends
import Synchronization

/// Answers from a closure, for tests about addresses that must never be contacted.
final class FakeClient: HTTPClient {
    private let answer: @Sendable (HTTPRequest) -> HTTPResponse
    private let sent: Mutex<[HTTPRequest]> = Mutex([])

    init(_ answer: @escaping @Sendable (HTTPRequest) -> HTTPResponse) {
        self.answer = answer
    }

    var requests: [HTTPRequest] { sent.withLock { $0 } }

    func send(_ request: HTTPRequest) -> HTTPResponse {
        sent.withLock { $0.append(request) }
        return answer(request)
    }
}
