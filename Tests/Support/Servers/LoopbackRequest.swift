import Foundation

/// A request as a `LoopbackServer` received it.
public struct LoopbackRequest: Sendable {
    public let method: String
    /// The path and query, still encoded.
    public let target: String
    /// By name in lower case.
    public let headers: [String: String]
    public let body: Data
    /// Which of the server's connections carried it, counted from 1.
    public let connection: Int

    public var text: String { String(decoding: body, as: UTF8.self) }

    public var path: String { String(target.prefix { $0 != "?" }) }

    public var segments: [String] { path.split(separator: "/").map { $0.removingPercentEncoding ?? String($0) } }

    public var query: [String: String] {
        let items = URLComponents(string: target)?.queryItems ?? []
        return Dictionary(items.map { ($0.name, $0.value ?? "") }) { _, last in last }
    }

    /// Takes a request off the front of `buffer`; nil until a whole one has arrived.
    init?(takingFrom buffer: inout Data, connection: Int) {
        guard let blank = buffer.range(of: Data("\r\n\r\n".utf8)) else { return nil }
        let lines = String(decoding: buffer[..<blank.lowerBound], as: UTF8.self).components(separatedBy: "\r\n")
        let words = lines[0].split(separator: " ")
        let pairs = lines.dropFirst().map { line in
            let name = line.prefix { $0 != ":" }
            return (name.lowercased(), line.dropFirst(name.count + 1).trimmingCharacters(in: .whitespaces))
        }
        headers = Dictionary(pairs) { "\($0), \($1)" }
        let end = blank.upperBound + (headers["content-length"].flatMap { Int($0) } ?? 0)
        guard words.count == 3, buffer.endIndex >= end else { return nil }
        method = String(words[0])
        target = String(words[1])
        body = Data(buffer[blank.upperBound..<end])
        self.connection = connection
        buffer = Data(buffer[end...])
    }
}
