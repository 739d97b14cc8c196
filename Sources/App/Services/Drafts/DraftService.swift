import PosternModel
import PosternStore
import PosternSystem

/// Keeps what is being typed, and offers it again if Postern ended before it was saved.
@MainActor
public final class DraftService {
    private let store: ObservedStore
    private let desktop: Desktop
    private let writes: DraftWrites = DraftWrites()
    /// The accounts whose drafts have been looked for since they were logged in to.
    private var searched: Set<AccountID> = []
    /// The drafts that were found there and have not been offered, oldest first.
    private var unoffered: [String] = []

    init(store: ObservedStore, desktop: Desktop) {
        self.store = store
        self.desktop = desktop
    }

    /// Puts a version that was written for a conflict, and never saved, in its item's history.
    public func keepUnused(_ values: ItemRecord, of issue: SyncIssue) {
        guard let id = issue.item else { return }
        writes.start { [store] in
            try await store.write { transaction in
                let type = issue.kind.contentType
                try transaction.history.keepUnused(values, of: type, id)
            }
        }
    }

    /// Starts keeping a draft, and claims it so that no other window offers it.
    public func keeper(of draft: Draft) -> DraftKeeper {
        DraftKeeper(draft, store: store.base, desktop: desktop, writes: writes)
    }

    /// For a version that is written for a conflict. It is no draft of an item, so only the file of the person's own
    /// editor is kept, where the same question finds it again.
    public func keeper(ofAnswerTo question: String, in issue: SyncIssue) -> DraftKeeper {
        let id = "conflict \(issue.kind.rawValue) \(issue.item?.description ?? "") \(question)".replacing(
            " ", with: "-")
        return keeper(of: Draft(id: id, kind: issue.kind, account: issue.account, item: nil, base: [:], values: [:]))
    }

    public func mayHaveUnofferedDrafts(in accounts: [AccountID]) -> Bool {
        !unoffered.isEmpty || !searched.isSuperset(of: accounts)
    }

    /// The latest draft that was left behind, has not been offered yet, and is not open in another window.
    public func nextDraftToRecover(in accounts: [AccountID]) async throws -> DraftKeeper? {
        // They are read every time, since another window may have dealt with one during the last question.
        let drafts = try await store.query { try $0.drafts.all(in: accounts) }.fetch()
        unoffered += drafts.filter { !searched.contains($0.account) }.map(\.id)
        searched.formUnion(accounts)
        while let id = unoffered.popLast() {
            if let keeper = drafts.first(where: { $0.id == id }).map(keeper), !keeper.isOpenElsewhere { return keeper }
        }
        return nil
    }

    /// Returns once all that was typed is on disk, or has failed to get there.
    func finishWriting() async { await writes.finish() }

    /// An account that is logged in to again is searched again.
    func forgetOffers(outside accounts: [AccountID]) { searched.formIntersection(accounts) }
}

extension Draft {
    /// Starts a draft of an edit to `item`.
    public init<Content>(editing item: Item<Content>) {
        self.init(of: item.content, item: item.id, in: item.account)
    }
}
