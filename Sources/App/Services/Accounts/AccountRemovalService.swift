import PosternModel
import PosternStore

/// What exists only on this computer, and so would go with its account.
public struct UnsyncedData: Sendable {
    /// Items that no server has, or has as they are here.
    public let items: Int
    /// Other items, with a star or a field that their server cannot hold.
    public let itemsWithLocalFields: Int
    public let itemsInTrash: Int
    /// Items that have earlier versions.
    public let itemsWithHistory: Int
    /// Texts that were typed and never saved.
    public let drafts: Int

    /// Whether an export would keep any of it.
    public var isWorthExporting: Bool { items + itemsWithLocalFields + itemsInTrash + itemsWithHistory > 0 }
}

/// Deletes all that this computer holds of an account. Its server keeps what it has.
@MainActor
public struct AccountRemovalService {
    let store: ObservedStore
    let accounts: AccountService

    /// Reads every item of an account that has a server.
    public func unsyncedData(of account: Account) async throws -> UnsyncedData {
        try await store.base.readInBackground { reader in
            let posts = try Self.countWithLocalFields(PostContent.self, in: account, reader: reader)
            let todos = try Self.countWithLocalFields(TodoContent.self, in: account, reader: reader)
            return UnsyncedData(
                items: try reader.outbox.localOnlyCount(in: account.id), itemsWithLocalFields: posts + todos,
                itemsInTrash: try reader.trash.count(in: [account.id]),
                itemsWithHistory: try reader.history.countOfItems(in: account.id),
                drafts: try reader.drafts.all(in: [account.id]).count)
        }
    }

    /// Logs out, and removes the account.
    ///
    /// - Returns: What the person should know: where the export is, and what is left for them to do by hand.
    public func remove(_ account: Account, exportingFirst: Bool) async throws -> [String] {
        // An account's number is never used again, so no earlier export is overwritten.
        let path = "\(store.base.folder)/removed-account-\(account.id.rawValue).json"
        if exportingFirst { try await Backup.write(accounts: [account], from: store.base, toFile: path) }
        try Task.checkCancellation()

        // Logging out of the last account closes the screen, which must not stop the removal half-way.
        let drafts = try await store.query { try $0.drafts.all(in: [account.id]) }.fetch()
        var notices = try await accounts.logOut(account)
        for draft in drafts { DraftFile(of: draft, in: store.base).remove() }
        let pictures = try await store.write { transaction in
            let pictures = try transaction.reader.media.unsharedPictures(of: account.id)
            try transaction.accounts.remove(account.id)
            return pictures
        }
        for picture in pictures { store.base.pictureFiles.remove(picture) }
        if exportingFirst { notices.append("Its items are in \(path). To bring them back, use postern import.") }
        return notices
    }

    private nonisolated static func countWithLocalFields<Content: ItemContent>(
        _ type: Content.Type, in account: Account, reader: Reader
    ) throws -> Int {
        guard account.hasServer else { return 0 }
        let unimportant = Account.minorFields.subtracting([.starred])
        var count = 0
        try reader.items.forEach(type, in: [account.id]) { item, _ in
            let isSent = item.remoteID != nil && !item.isPending
            if isSent, !account.localFields(of: item.content).isSubset(of: unimportant) { count += 1 }
        }
        return count
    }
}
