import PosternModel

/// One change to one item, with enough to take it back.
public struct Change: Sendable {

    public let account: AccountID
    /// The post that was changed, unless it was only read or starred.
    public let editedPost: ItemID?
    /// Returns false if some of it has been changed again since; that part is left as it is.
    fileprivate let revert: @Sendable (Transaction) throws -> Bool

    /// An item that is new counts as having been deleted.
    init<Content: ItemContent>(
        _ id: ItemID, in account: AccountID, from old: Content, to new: Content, deleted: (old: Bool, new: Bool)
    ) {

        self.account = account
        let names = old.differences(from: new)
        let isEdit = deleted.old != deleted.new || !names.isSubset(of: [.unread, .starred])
        editedPost = Content.kind == .post && isEdit ? id : nil
        // Only the fields that changed are kept, so starring a long post does not hold its body in memory.
        let (before, after) = (Content().taking(names, from: old), Content().taking(names, from: new))
        revert = { transaction in
            let current = try transaction.stored(Content.self, id)
            let overtaken = current.item.content.differences(from: after).intersection(names)
            try transaction.write(
                current.item.content.taking(names.subtracting(overtaken), from: before),
                isDeleted: deleted.old == deleted.new ? current.isDeleted : deleted.old, over: current)
            return overtaken.isEmpty
        }
    }
}

extension Transaction {
    /// Runs `body`, and returns with its result the changes to items that it made.
    public func recording<Value>(_ body: () throws -> Value) rethrows -> (Value, [Change]) {
        journal = []
        defer { journal = nil }
        let value = try body()
        return (value, journal ?? [])
    }

    /// Takes changes back, as a new edit of only their fields. One that was not yet sent thereby leaves the outbox.
    ///
    /// - Returns: Whether all was taken back. A field that has been changed again since keeps its newer value.
    public func revert(_ changes: [Change]) throws -> Bool {
        try changes.reversed().reduce(true) { try $1.revert(self) && $0 }
    }
}
