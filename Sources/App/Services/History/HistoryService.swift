import PosternModel
import PosternStore

/// The saved versions of posts or of to-dos, and going back to one.
@MainActor
public struct HistoryService<Content: ItemContent> {
    /// An item's versions, without their bodies.
    public struct Overview: Equatable, Sendable {
        /// Without its body.
        public let item: Item<Content>
        public let account: Account
        /// The newest first.
        public let versions: [VersionHeader]

        /// Whether its server keeps revisions of its own.
        public var hasRevisions: Bool {
            Content.kind == .post && account.capabilities.hasRevisions && item.remoteID != nil
        }
    }

    /// A version, with the one before it.
    public struct VersionPair: Equatable, Sendable {
        public let text: ItemText
        /// Nil for the first.
        public let earlier: ItemText?

        init(_ text: ItemText, after earlier: ItemText?) {
            self.text = text
            self.earlier = earlier
        }
    }

    let store: ObservedStore
    let undo: UndoService

    /// Nil once the item has been deleted or moved.
    public func overview(of id: ItemID, in accounts: [AccountID]) -> Query<Overview?> {
        store.query { reader in
            try reader.bodiless.item(Content.self, id, in: accounts).map { item in
                Overview(
                    item: item, account: try reader.accounts.account(item.account),
                    versions: try reader.history.headers(of: item))
            }
        }
    }

    /// Nil if there is no such version.
    public func pair(endingAt number: Int, of id: ItemID, in accounts: [AccountID]) -> Query<VersionPair?> {
        store.query { reader in
            guard let item = try reader.items.item(Content.self, id, in: accounts) else { return nil }
            let versions = try reader.history.versions(number - 1...number, of: item)
            guard let version = versions.first, version.header.number == number else { return nil }
            return VersionPair(version.text, after: versions.dropFirst().first?.text)
        }
    }

    /// The same for the newest of some revisions, so that it too is compared off the main actor.
    public func pair(endingAtFirstOf revisions: ArraySlice<Revision>) -> Query<VersionPair?> {
        store.query { _ in revisions.first.map { VersionPair($0.text, after: revisions.dropFirst().first?.text) } }
    }

    /// The item that a command names, whether or not it is in the trash. One in its list comes first.
    public func item(_ reference: ItemReference, in accounts: [AccountID]) -> Query<Item<Content>?> {
        store.query { reader in
            let ids = try reference.ids(of: Content.kind, in: accounts, reader: reader)
            if let listed = try ids.compactMap({ try reader.items.item(Content.self, $0, in: accounts) }).first {
                return listed
            }
            let trashed = try ids.first { try reader.trash.entry(TrashEntry.ID(Content.kind, $0), in: accounts) != nil }
            return try trashed.map { try reader.items.stored(Content.self, $0).item }
        }
    }

    /// Hands over one version at a time, the newest first. It is for commands.
    public func forEachVersion(of id: ItemID, _ body: (ItemVersion) throws -> Void) throws {
        try store.base.read { reader in
            try reader.history.forEachVersion(of: reader.items.stored(Content.self, id).item) { version in
                try body(version)
                return true
            }
        }
    }

    /// Makes the item say `text` again, as a new edit. What it said until now stays in its history.
    public func restore(_ text: ItemText, to item: Selection<Content>) async throws {
        try await undo.perform("restore a version of \(item.subject)", site: item.publicSite) { transaction in
            try transaction.withOrigin(.restore) {
                try transaction.items.change(Content.self, item.first.id) { $0 = $0.with(text) }
            }
        }
    }
}

extension ItemService {
    public var history: HistoryService<Content> { HistoryService(store: store, undo: undo) }
}
