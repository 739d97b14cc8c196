import PosternModel
import PosternPresentation
import PosternStore

/// The places that the sidebar offers.
@MainActor
public struct PlaceService {
    /// Where among them the person is.
    public let navigation: NavigationMemory

    private let store: ObservedStore
    private let clock: any WallClock

    init(store: ObservedStore, clock: any WallClock) {
        self.store = store
        self.clock = clock
        navigation = NavigationMemory(folder: store.base.folder)
    }

    /// - Parameter kind: Posts or to-dos.
    public func overview(of kind: ItemKind, in accounts: [AccountID]) -> Query<PlaceOverview> {
        store.query { [clock] in try PlaceOverview(of: kind, in: accounts, clock: clock, reader: $0) }
    }

    /// Replaces any search of the same kind and name.
    public func save(_ search: SavedSearch) async throws {
        try await changeSearches { try $0.save(search) }
    }

    public func remove(_ search: SavedSearch) async throws {
        try await changeSearches { try $0.remove(search) }
    }

    /// Muting looks at every article, so it is done again only if what is muted has changed.
    private func changeSearches(_ change: @escaping @Sendable (SavedSearchWriter) throws -> Void) async throws {
        try await store.write { [zone = clock.zone] transaction in
            func muting() throws -> [SavedSearch] {
                try transaction.reader.savedSearches.all(of: .post).filter(\.mutes)
            }
            let before = try muting()
            try change(transaction.savedSearches)
            if try muting() != before { try transaction.articles.applyMutes(zone: zone) }
        }
    }
}
