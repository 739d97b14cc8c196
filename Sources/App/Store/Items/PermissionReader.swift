import PosternModel

/// What servers have said that the person may not change.
public struct PermissionReader {
    let database: Database
    let accounts: AccountReader

    /// Whether the store would refuse to delete the item or to change a field that its server holds.
    public func isReadOnly<Content: ItemContent>(_ item: Item<Content>) throws -> Bool {
        try refusal(toChange: item) != nil
    }

    /// Throws the reason for which the item is read-only, if it is.
    public func checkWritable<Content: ItemContent>(_ item: Item<Content>) throws {
        if let refusal = try refusal(toChange: item) { throw refusal }
    }

    /// One of these that its server has marked as read-only.
    public func firstLocked(of kind: ItemKind, among ids: [ItemID]) throws -> ItemID? {
        let locked: SQL = "readOnlyItems WHERE kind = \(only: kind)"
        guard try database.exists(locked) else { return nil }
        return try database.value("SELECT item FROM \(locked) AND item IN (\(json: ids)) LIMIT 1")
    }

    /// The error to throw if the account, or the list that the content names, is read-only.
    func refusal<Content: ItemContent>(toWrite content: Content, in account: Account) throws -> StoreError? {
        if account.capabilities[Content.kind]?.isWritable == false {
            return account.holdsFeeds ? .readOnlyFeeds : .readOnly(account: account.name, kind: Content.kind)
        }
        guard let list = content.value(of: .list) else { return nil }
        let readOnlyList: String? = try database.value(
            "SELECT name FROM remoteLists WHERE account = \(account.id) AND name = \(list) AND readOnly")
        return readOnlyList.map(StoreError.readOnlyList)
    }

    /// The error to throw if this one item is read-only.
    func refusal<Content: ItemContent>(ifLocked item: Item<Content>) throws -> StoreError? {
        let isLocked = try database.exists("readOnlyItems WHERE kind = \(only: Content.kind) AND item = \(item.id)")
        return isLocked ? .readOnlyItem(Content.kind, label: item.content.label) : nil
    }

    private func refusal<Content: ItemContent>(toChange item: Item<Content>) throws -> StoreError? {
        try refusal(toWrite: item.content, in: accounts.account(item.account)) ?? refusal(ifLocked: item)
    }
}
