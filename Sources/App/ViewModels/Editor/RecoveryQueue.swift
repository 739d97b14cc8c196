import PosternModel
import PosternStore

/// The drafts that an account already held when it came into reach, each to be offered once.
struct RecoveryQueue {
    private var searched: Set<AccountID> = []
    private var ids: [String] = []

    /// An account that is logged in to again is searched again.
    mutating func keep(onlyIn accounts: [AccountID]) { searched.formIntersection(accounts) }

    /// The latest draft that has not been offered.
    mutating func next(in accounts: [AccountID], of store: Store) throws -> String? {
        let new = accounts.filter { searched.insert($0).inserted }
        if !new.isEmpty { ids += try store.read { try $0.drafts.all(in: new) }.map(\.id) }
        return ids.popLast()
    }
}
