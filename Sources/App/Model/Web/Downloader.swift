/// Fetches a file from the web as a stranger would: with no account's credentials, headers or cookies.
public protocol Downloader: Sendable {
    func download(_ url: HTTPURL) async throws -> [UInt8]
}
