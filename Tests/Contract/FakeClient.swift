import PosternHTTP
import Synchronization

/// Answers from a closure, for tests about addresses that must never be contacted.
public final class FakeClient: HTTPClient {
    private let answer: @Sendable (HTTPRequest) -> HTTPResponse
    private let sent: Mutex<[HTTPRequest]> = Mutex([])

    public init(_ answer: @escaping @Sendable (HTTPRequest) -> HTTPResponse) {
        self.answer = answer
    }

    public var requests: [HTTPRequest] { sent.withLock { $0 } }

    public func send(_ request: HTTPRequest) -> HTTPResponse {
        sent.withLock { $0.append(request) }
        return answer(request)
    }
}
