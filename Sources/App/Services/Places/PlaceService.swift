import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternStore

/// The places that the sidebar offers, and where among them the person is.
@MainActor
public final class PlaceService {
    /// It starts as ``rememberWhereabouts()`` last left it. A file that cannot be read means only starting at the top.
    public lazy var whereabouts: Whereabouts = remembered

    private let store: ObservedStore
    private let clock: any WallClock
    private lazy var remembered: Whereabouts =
        (try? JSONDecoder().decode(Whereabouts.self, from: Data(contentsOf: URL(filePath: path)))) ?? Whereabouts()

    init(store: ObservedStore, clock: any WallClock) {
        self.store = store
        self.clock = clock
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

    /// Keeps the whereabouts for the next start. They are in a file of their own, so that quitting never waits for
    /// another process to finish with the database.
    public func rememberWhereabouts() throws {
        guard whereabouts != remembered else { return }
        try PrivateFiles.replace(path, with: JSONEncoder().encode(whereabouts))
        remembered = whereabouts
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

    private var path: String { store.base.folder + "/whereabouts.json" }
}
