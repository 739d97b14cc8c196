import PosternHTTP
import PosternModel

/// Notes each request and how it went. Queries, headers and bodies are left out, since any of them may hold a secret.
struct LoggingClient: HTTPClient {
    let client: any HTTPClient
    let log: Log

    func send(_ request: HTTPRequest) async throws -> HTTPResponse {
        let start = ContinuousClock.now
        func note(_ outcome: String) {
            let milliseconds = Int(start.duration(to: .now) / .milliseconds(1))
            log.note("\(request.url.origin) \(request.route): \(outcome) after \(milliseconds) ms")
        }
        do {
            let response = try await client.send(request)
            note("\(response.status), \(response.body.count) bytes")
            return response
        } catch {
            note(error.logName)
            throw error
        }
    }
}
