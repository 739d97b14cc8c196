import PosternHTTP
import PosternModel
import PosternSync

/// An iCalendar object as the server gave it.
struct DAVObject {
    let path: String
    let version: String?
    let text: String
    /// Whether it holds control characters, or bytes that are not UTF-8.
    let isDamaged: Bool
}

/// The server keeps one object with a UID in all of a user's lists, and has that already.
struct UIDIsTaken: Error {}

/// Reads and writes resources on one server. There is no way to write without a condition.
struct DAVClient: Sendable {
    let session: ServerSession
    let origin: HTTPOrigin

    /// - Parameter folder: A resource path.
    func ask(_ question: DAVRequest, of folder: String) async throws -> Multistatus {
        let request = question.addressed(to: url(of: folder + "/"))
        return try await Multistatus(session.send(request), to: request)
    }

    /// The objects that one request can bring. What is missing from them may still be there: see `object(at:)`.
    func objects(at paths: some Sequence<String>, in list: String) async throws -> [String: DAVObject] {
        guard let reply = try await optional({ try await ask(.objects(at: paths), of: list) }) else { return [:] }
        let objects = reply.rows.compactMap { row -> (String, DAVObject)? in
            guard let data = row[.calendarData], !data.text.isEmpty else { return nil }
            let version = RowStamp.version(ofTag: row.text(of: .entityTag), readAt: reply.date)
            return (row.path, DAVObject(path: row.path, version: version, text: data.text, isDamaged: data.isRepaired))
        }
        return Dictionary(objects) { first, _ in first }
    }

    /// Nil when it is gone. This is the only read that a cache may answer, since none keeps a PROPFIND or a REPORT.
    func object(at path: String) async throws -> DAVObject? {
        let request = HTTPRequest("GET", url(of: path).uncached())
        let response = try await session.send(request)
        if response.cacheAge != nil { throw response.outdated(from: request) }
        if response.status == 404 || response.status == 410 { return nil }
        guard response.status == 200 else { throw response.davFailure }
        let text = String(validating: response.body, as: UTF8.self)
        let hasControls = response.body.contains { $0 < 0x20 && ![0x09, 0x0A, 0x0D].contains($0) }
        return DAVObject(
            path: path, version: RowStamp.version(ofTag: response.entityTag, readAt: response.date),
            text: text ?? String(decoding: response.body, as: UTF8.self),
            isDamaged: text == nil || hasControls)
    }

    /// - Parameter version: That of the object to replace; nil to make one where there is none.
    /// - Throws: `UIDIsTaken`, or `ServerError`.
    /// - Returns: The new version, if the server says that it has stored the text as it is.
    func put(_ text: String, at path: String, replacing version: String?) async throws -> String? {
        let headers = [
            HTTPHeader(name: "Content-Type", value: "text/calendar; charset=utf-8"),
            version.map(Self.condition) ?? HTTPHeader(name: "If-None-Match", value: "*"),
        ]
        let response = try await write(HTTPRequest("PUT", url(of: path), headers: headers, body: Array(text.utf8)))
        let condition = response.brokenCondition
        if version == nil, condition == "unique-scheduling-object-resource" { throw UIDIsTaken() }
        let isTaken = version == nil && condition == "no-uid-conflict"
        // DAViCal names the header whose condition has failed.
        let isStale = response.outcome == 412 && [nil, "if-match", "if-none-match"].contains(condition)
        if isTaken || isStale || (version != nil && response.outcome == 404) {
            throw ServerError.changedMeanwhile(server: origin.name)
        }
        guard response.outcome < 300 else { throw response.davFailure }
        return RowStamp(response.entityTag) == nil ? response.entityTag : nil
    }

    func delete(_ path: String, version: String) async throws {
        let response = try await write(
            HTTPRequest("DELETE", url(of: path), headers: [Self.condition(version)]))
        if response.outcome == 412 { throw ServerError.changedMeanwhile(server: origin.name) }
        guard response.outcome < 300 || response.outcome == 404 || response.outcome == 410 else {
            throw response.davFailure
        }
    }

    func move(_ path: String, version: String, to destination: String) async throws {
        let headers = [
            Self.condition(version), HTTPHeader(name: "Overwrite", value: "F"),
            HTTPHeader(name: "Destination", value: url(of: destination).description),
        ]
        let response = try await write(HTTPRequest("MOVE", url(of: path), headers: headers))
        if [404, 412].contains(response.outcome) { throw ServerError.changedMeanwhile(server: origin.name) }
        guard response.outcome < 300 else { throw response.davFailure }
    }

    func makeList(named name: String, at path: String) async throws {
        let response = try await write(DAVRequest.newList(named: name).addressed(to: url(of: path + "/")))
        guard response.outcome < 300 else { throw response.davFailure }
    }

    /// Nil when the server will not or cannot answer this request, though it may answer another.
    func optional<Value>(_ request: () async throws -> Value) async throws -> Value? {
        do {
            return try await request()
        } catch let error as ServerError where error.concernsOneItem {
            return nil
        }
    }

    /// A redirect could lead to a login page, whose 200 would pass for success, or to a folder.
    private func write(_ request: HTTPRequest) async throws -> HTTPResponse {
        try await session.send(request, followsRedirects: false)
    }

    private static func condition(_ version: String) -> HTTPHeader {
        HTTPHeader(name: "If-Match", value: RowStamp.tag(of: version))
    }

    private func url(of path: String) -> HTTPURL {
        let root = HTTPURL(origin: origin)
        return root.resolving(path) ?? root
    }
}
