import PosternModel

/// One change to one item, with enough to undo it.
public struct Change: Sendable {
    public let account: AccountID
    /// The post that was changed, unless it was only read or starred.
    public let editedPost: ItemID?
    /// Returns false if some of it has been changed again since; that part is left as it is.
    let revert: @Sendable (Transaction) throws -> Bool

    /// - Parameter wasDeleted: True for a new item, so that undoing its creation deletes it.
    init<Content: ItemContent>(
        _ id: ItemID, in account: AccountID, from old: Content, to new: Content, wasDeleted: Bool, isDeleted: Bool,
        includesBody: Bool = true
    ) {
        self.account = account
        let names = old.differences(from: new)
        let isEdit = wasDeleted != isDeleted || !names.isSubset(of: FieldName.marks)
        editedPost =
            switch Content.kind {
            case .post: isEdit ? id : nil
            case .comment, .todo: nil
            }
        // Only the fields that changed are kept, so starring a long post does not hold its body in memory.
        let before = Content().taking(names, from: old)
        let after = Content().taking(names, from: new)
        // Undoing a creation must not take along text that has been written into the item since.
        let createdText = wasDeleted && !isDeleted && includesBody ? ItemText(of: new).fingerprint : nil
        revert = { transaction in
            let needsBody = createdText != nil || names.contains(Content.kind.bodyField)
            let found = try transaction.reader.items.stored(Content.self, where: "id = \(id)", includingBody: needsBody)
            // It may have been purged from the trash.
            guard let current = found.first else { return false }
            if let createdText, createdText != ItemText(of: current.item.content).fingerprint { return false }
            let changedSince = current.item.content.differences(from: after).intersection(names)
            try transaction.items.write(
                current.item.content.taking(names.subtracting(changedSince), from: before),
                isDeleted: wasDeleted == isDeleted ? current.isDeleted : wasDeleted, over: current)
            return changedSince.isEmpty
        }
    }
}
