/// Fetches a file from the web as a stranger would: with no account's credentials, headers or cookies.
public protocol Downloader: Sendable {
    /// - Parameter caFile: The certificates of a private authority to trust.
    func download(_ url: HTTPURL, caFile: String?) async throws -> [UInt8]
}
