import PosternHTTP
import PosternModel
import PosternSync
import PosternText
import PosternXML

extension HTTPResponse {
    /// The ETag header as the server itself knows it. Apache adds to it when it compresses, and nginx weakens it.
    var entityTag: String? {
        guard let tag = headers["ETag"]?.trimmingPrefix("W/") else { return nil }
        let suffix = ["-gzip\"", "-br\"", "-zstd\""].first(where: tag.hasSuffix)
        return suffix.map { tag.dropLast($0.count) + "\"" } ?? String(tag)
    }

    /// The ways to log in that the server offers, in lower case. A realm in quotes may say anything.
    var authenticationSchemes: Set<String> {
        let challenges = headers.values(of: "WWW-Authenticate").flatMap { value in
            let pieces = value.lowercased().split(separator: "\"", omittingEmptySubsequences: false)
            return pieces.enumerated().filter { $0.offset.isMultiple(of: 2) }.map(\.element).joined().split(
                separator: ",")
        }
        return Set(challenges.compactMap { $0.split(separator: " ").first.map(String.init) })
    }

    /// The status of a write. A 207 has the real one inside.
    var outcome: Int {
        guard status == 207 || (status == 200 && !elements.isEmpty) else { return status }
        let statuses = elements.compactMap(\.status)
        return statuses.first { $0 >= 300 } ?? (statuses.isEmpty && status == 207 ? 500 : 200)
    }

    /// The rule that the server says was broken, such as `no-uid-conflict`.
    var brokenCondition: String? {
        elements.first { $0.name == .dav("error") }?.children.first {
            ["DAV:", XMLTree.Name.calendarNamespace].contains($0.name.namespace)
        }?.name.local
    }

    var davFailure: ServerError {
        let description = elements.first { ["message", "responsedescription"].contains($0.name.local) }?.text
        let plain = body.first == UInt8(ascii: "<") ? "" : String(decoding: body.prefix(1000), as: UTF8.self)
        let reason = [brokenCondition, description, plain].compactMap { $0?.excerpt(limit: 200) }.filter { !$0.isEmpty }
        var inner = self
        inner.status = outcome
        return inner.failure(reason: reason.isEmpty ? nil : reason.joined(separator: ": "))
    }

    /// None when the body is not XML.
    private var elements: [XMLTree] { body.isEmpty ? [] : (try? XMLTree.parse(body))?.descendants ?? [] }
}
