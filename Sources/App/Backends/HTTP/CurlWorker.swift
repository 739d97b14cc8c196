import CCurl
import Dispatch
import Synchronization

/// Runs one transfer at a time on a queue of its own, and keeps connections open for the next.
///
/// It is safe to share because the multi handle is used only on the serial `queue`, apart from `curl_multi_wakeup`,
/// which libcurl allows from any thread, and from `deinit`, when nothing else holds it.
final class CurlWorker: @unchecked Sendable {
    private final class Cancellation: Sendable {
        let isRequested: Atomic<Bool> = Atomic(false)
    }

    private static let isLibraryReady: Bool = postern_curl_initialise() == CURLE_OK

    private let queue: DispatchQueue = DispatchQueue(label: "postern.http")
    private let multi: UnsafeMutableRawPointer

    init?() {
        guard Self.isLibraryReady, let multi = postern_curl_multi_init() else { return nil }
        self.multi = multi
    }

    deinit {
        postern_curl_multi_cleanup(multi)
    }

    func perform(_ request: HTTPRequest, limits: CurlClient.Limits) async throws -> HTTPResponse {
        let cancellation = Cancellation()
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                queue.async {
                    continuation.resume(with: Result { try self.run(request, limits: limits, until: cancellation) })
                }
            }
        } onCancel: {
            cancellation.isRequested.store(true, ordering: .releasing)
            postern_curl_multi_wakeup(multi)
        }
    }

    private func run(
        _ request: HTTPRequest, limits: CurlClient.Limits, until cancellation: Cancellation
    ) throws -> HTTPResponse {
        func check(_ code: CURLMcode) throws {
            guard code == CURLM_OK else {
                throw request.unreachable(String(cString: postern_curl_multi_strerror(code)))
            }
        }
        let transfer = try CurlTransfer(request, limits: limits)
        try check(postern_curl_multi_add_handle(multi, transfer.easy))
        defer { withExtendedLifetime(transfer) { _ = postern_curl_multi_remove_handle(multi, transfer.easy) } }
        while !cancellation.isRequested.load(ordering: .acquiring) {
            var count: Int32 = 0
            try check(postern_curl_multi_perform(multi, &count))
            if let message = postern_curl_multi_info_read(multi, &count)?.pointee, message.msg == CURLMSG_DONE {
                return try transfer.response(after: message.data.result)
            }
            try check(postern_curl_multi_poll(multi, 1000))
        }
        throw CancellationError()
    }
}
