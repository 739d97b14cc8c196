import PosternModel
import PosternPresentation
import PosternServices

extension ListState where Row == PostRow {
    /// Moves the cursor from a post to the next unread one and calls `arrive`, or has `host` say that there is none.
    func goToUnread(after id: ItemID, host: ViewModel, arrive: @escaping @MainActor (ItemID) -> Void = { _ in }) {
        host.run(isBrief: true) { [self, weak host] in
            var found = try await unreadPost(after: id)
            if found == nil || found == id, showNextUnreadList(), let top = model.selection {
                found = top.isUnread ? top.id : try await unreadPost(after: top.id)
            }
            guard let next = found, next != id else {
                host?.showStatus("No more unread posts here.")
                return
            }
            model.select(next)
            arrive(next)
        }
    }

    private func unreadPost(after id: ItemID) async throws -> ItemID? {
        model.select(id)
        guard let row = model.selection else { return nil }
        // If the post has left the list, the cursor is already on the one that followed it.
        if row.id != id, row.isUnread { return row.id }
        return try await listing?.unreadPost(after: row, among: results)
    }
}
