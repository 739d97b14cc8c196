import PosternCalendar
import PosternModel
import PosternSync

/// A server's trash bin that keeps a deleted object in its list, with `-deleted` added to its name, as Nextcloud's does.
///
/// A to-do that has left a list several times finds that name taken by an earlier copy of itself, and the server
/// refuses. Deleting that copy once more only gives it a longer name.
struct TrashBin {
    private static let depthLimit: Int = 20

    let client: DAVClient
    /// That of the to-do that is written.
    let path: String
    let uid: String?

    /// Performs a write, and again if an earlier copy was in its way.
    func makingRoom<Value>(depth: Int = 0, for write: () async throws -> Value) async throws -> Value {
        do {
            return try await write()
        } catch let error as ServerError {
            guard depth < Self.depthLimit, let copy = try await earlierCopy(namedBy: error), let version = copy.version
            else { throw error }
            try await makingRoom(depth: depth + 1) { try await client.delete(copy.path, version: version) }
            return try await write()
        }
    }

    /// A list holds one live object with a UID, so another with that UID is surely in the trash bin.
    private func earlierCopy(namedBy error: ServerError) async throws -> DAVObject? {
        guard let uid, case .refused(_, status: 403, let reason?) = error, reason.contains("already exists"),
            let name = reason.split(separator: " ").first(where: { $0.hasSuffix("-deleted.ics") && !$0.contains("/") })
        else { return nil }
        let other = TaskList.path(holding: path) + "/" + String(name).percentEncoded { $0 == "%" }.percentNormalised
        guard other != path, let object = try await client.object(at: other) else { return nil }
        return (try? CalendarTodo(parsing: object.text))?.uid == uid ? object : nil
    }
}
