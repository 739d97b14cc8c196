import PosternFiles
import PosternHTTP
import PosternJSON
import PosternModel
import PosternSync

/// One list of a REST server. Such a server has no versions, so every pull hands over every item.
struct RESTCollection<Content: RESTContent>: WritableCollection {
    /// Returns nil for an item to pass over.
    typealias Mapping = @Sendable (JSONItem) throws -> Content?

    let writeSafety: WriteSafety = .unconfirmed
    let listing: RESTListing
    /// The id by which the server knows the user, who owns what they create.
    let userID: String?
    /// Fetches whatever the mapping needs.
    let makeMapping: @Sendable () async throws -> Mapping

    func pull(
        known: KnownItems, deliver: @Sendable (RemotePage<Content>) async throws -> Void
    ) async throws -> PullResult {
        let mapping = try await makeMapping()
        let gone = try await listing.read(known: known.versions.keys) { item, id -> RemotePage<Content>? in
            do {
                return try mapping(item).map { RemotePage([RemoteItem(id: id, content: $0)]) }
            } catch let error as JSONError {
                return RemotePage([], unreadable: [UnreadableItem(id: id, reason: "\(error.cause).")])
            }
        } deliver: { parts in
            try await deliver(RemotePage(parts.flatMap(\.items), unreadable: parts.flatMap(\.unreadable)))
        }
        return PullResult(gone: gone)
    }

    func fetch(_ id: String) async throws -> RemoteItem<Content>? {
        let item = try await exchange(.json("GET", listing.url().appending(id)))
        if item == nil { try await listing.confirmPresence() }
        return item
    }

    func create(_ item: NewItem<Content>) async throws -> RemoteItem<Content> {
        var members = item.content.members(for: listing.resource.fields).filter { $0.value != .null }
        if let userID { members.append(JSONValue.Member("userId", JSONValue(id: userID))) }
        let request = HTTPRequest.json("POST", try listing.url(), body: .object(members))
        guard let created = try await exchange(request) else {
            throw ServerError.refused(
                server: request.url.origin.name, status: 404, reason: "it has no \(listing.resource.rawValue).")
        }
        return created
    }

    /// Some servers ignore an id that the client picks, and others drop keys that they do not know.
    func findCreated(_ item: NewItem<Content>) -> Lookup<Content> { .unknowable }

    func update(_ edit: Edit<Content>) async throws -> RemoteItem<Content> {
        let body = JSONValue.object(edit.content.members(for: edit.fields))
        let request = HTTPRequest.json("PATCH", try listing.url().appending(edit.base.id), body: body)
        guard let updated = try await exchange(request) else {
            throw ServerError.changedMeanwhile(server: request.url.origin.name)
        }
        return updated
    }

    func delete(_ item: RemoteItem<Content>) async throws {
        let response = try await listing.session.send(.json("DELETE", listing.url().appending(item.id)))
        guard response.isSuccess || response.status == 404 else { throw response.restFailure }
    }

    /// The item that the server answers with; nil when it has no such thing.
    private func exchange(_ request: HTTPRequest) async throws -> RemoteItem<Content>? {
        let mapping = try await makeMapping()
        let response = try await listing.session.send(request)
        if response.status == 404 { return nil }
        try response.expectJSON(from: request)
        if request.method == "PATCH", response.body.isEmpty { return try await exchange(.json("GET", request.url)) }
        do {
            var scanner = JSONScanner(bytes: response.body)
            let item = try JSONItem.read(from: &scanner, noun: Content.kind.noun, fields: listing.resource.fields)
            try scanner.finish()
            return try mapping(item).map { RemoteItem(id: try item.requiredID(), content: $0) }
        } catch let error as JSONError {
            throw response.unreadable(error, from: request)
        }
    }
}
