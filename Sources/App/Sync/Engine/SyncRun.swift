import FoundationEssentials
import PosternModel
import PosternStore

/// One sync of one account, from the login check to the last reply.
struct SyncRun: Sendable {
    let store: Store
    let account: AccountID
    let backend: any Backend
    let progress: @Sendable (SyncProgress) -> Void
    private(set) var report: SyncReport = SyncReport()
    /// The longest pause that the server asked for on behalf of a single item.
    private(set) var longestWait: Duration?
    /// The items that have failed in this sync, and get no second turn.
    private var failed: [ItemKind: Set<ItemID>] = [:]
    private var written: [ItemKind: WrittenItems] = [:]

    init(store: Store, account: AccountID, backend: any Backend, progress: @escaping @Sendable (SyncProgress) -> Void) {
        self.store = store
        self.account = account
        self.backend = backend
        self.progress = progress
    }

    /// Fresh edits go first, so that a long or failing pull does not hold them up. Those that failed before go last,
    /// so that one which always breaks the connection holds up nothing.
    mutating func perform() async throws {
        let capabilities = try await refreshCapabilities()
        let collections = ItemKind.allCases.filter { capabilities[$0] != nil }.compactMap(backend.collection)

        for collection in collections { try await pushIfWritable(collection, retriesFailures: false) }
        let authors = try await backend.authors()
        for collection in collections { try await pull(collection) }
        try await store.write { [account] in for author in authors { try $0.authors.save(author, in: account) } }
        for collection in collections { try await pushIfWritable(collection, retriesFailures: true) }
        let lists = try await backend.lists()
        try await store.write { [account] in try $0.servers.setLists(lists, in: account) }
        try await refreshTerms()
    }

    private func refreshTerms() async throws {
        let known = try await store.readInBackground { [account] in try $0.terms.all(in: account) }
        let terms = try await backend.terms(known: known)
        guard Set(terms) != Set(known) else { return }
        try await store.write { [account] in try $0.terms.replaceAll(with: terms, in: account) }
    }

    /// A kind that the server no longer offers becomes read-only: edits to its items could be neither sent nor kept
    /// safe from a later pull.
    private func refreshCapabilities() async throws -> Capabilities {
        let current = try await backend.begin().limited(toWritesOf: backend)
        try await store.write { [account] transaction in
            try transaction.accounts.change(account) { account in
                let lost = account.capabilities.kinds.filter { current[$0.key] == nil }
                account.capabilities = current
                for (kind, var support) in lost {
                    support.isWritable = false
                    account.capabilities.kinds[kind] = support
                }
            }
        }
        return current
    }

    /// Feeds fail one by one. Only if all of them do has the sync failed.
    mutating func pullFeeds(isAsked: Bool, zone: Zone) async throws {
        guard let source = backend.feeds else { return }
        let pull = FeedPull(store: store, account: account, source: source, zone: zone, progress: progress)
        report.received[.post] = try await pull.perform(isAsked: isAsked)
        try await FullTextPull(store: store, account: account, source: source).perform()
        report.failingFeeds = try await pull.failingFeeds()
    }

    private mutating func pushIfWritable(_ collection: some ReadableCollection, retriesFailures: Bool) async throws {
        if let writable = collection.writable { try await push(writable, retriesFailures: retriesFailures) }
    }

    private mutating func push<Remote: WritableCollection>(_ collection: Remote, retriesFailures: Bool) async throws {
        let kind = Remote.Content.kind
        let ready = try await store.write { [account] in
            try $0.reader.outbox.readyItems(of: kind, in: account, at: $0.now)
        }
        .filter { failed[kind]?.contains($0) != true }
        for (done, id) in ready.enumerated() {
            progress(.sending(kind, done: done, total: ready.count))
            let uploads = PictureUploads(store: store, account: account, library: backend.media, progress: progress)
            var push = Push(store: store, collection: collection, id: id, uploads: uploads) { [backend] in
                backend.serverTime
            }
            do {
                try await push.perform(retriesFailure: retriesFailures)
            } catch let error as ServerError where error.concernsOneItem {
                failed[kind, default: []].insert(id)
                longestWait = [longestWait, error.retryAfter].compactMap { $0 }.max()
            }
            if let reply = push.lastReply { written[kind, default: WrittenItems()].add(reply) }
            if push.wasTaken { report.sent[kind, default: 0] += 1 }
        }
    }

    private mutating func pull<Remote: ReadableCollection>(_ collection: Remote) async throws {
        let kind = Remote.Content.kind
        let pull = Pull(
            store: store, account: account, collection: collection, written: written[kind] ?? WrittenItems(),
            progress: progress)
        let (changed, warnings) = try await pull.perform()
        report.received[kind] = changed
        report.warnings += warnings
    }
}

extension Backend {
    fileprivate func collection(of kind: ItemKind) -> (any ReadableCollection)? {
        switch kind {
        case .post: posts
        case .comment: comments
        case .todo: todos
        }
    }
}

extension ReadableCollection {
    fileprivate var isReadOnly: Bool { writable == nil }
}

extension Capabilities {
    /// With each kind read-only whose collection takes no writes, so that no edit is queued which can never be sent.
    fileprivate func limited(toWritesOf backend: any Backend) -> Capabilities {
        var result = self
        for kind in kinds.keys where backend.collection(of: kind)?.isReadOnly == true {
            result.kinds[kind]?.isWritable = false
        }
        return result
    }
}
