import FoundationEssentials
import PosternMarkup
import PosternModel
import PosternStore

/// Brings a file's records into an account, through the same write path as any edit.
///
/// An item replaces the one that has its UUID only when it is newer. Nothing becomes public: in an account with a
/// server, posts arrive as drafts, live ones are left alone, and comments are never sent. What the file has in
/// its trash goes to the trash, unless the item is here already.
struct Importer {
    private(set) var report: ImportReport = ImportReport()
    private let transaction: Transaction
    private let account: Account
    private let others: [Account]
    private var uuids: UUIDDeriver = UUIDDeriver()
    private var sitePosts: SitePosts
    private var feeds: FeedImporter
    /// What the trash ended with before the file added to it.
    private var lastTrashSequence: Int?

    private var reader: Reader { transaction.reader }

    /// - Parameter others: Accounts in which an item may be already, so that it is not added again. An item goes back
    ///   to the local one that it was exported from. Those that have a server are never changed.
    init(into account: Account, beside others: [Account] = [], in transaction: Transaction) {
        self.transaction = transaction
        self.account = account
        self.others = others.filter { $0.id != account.id }
        sitePosts = SitePosts(into: account, beside: self.others, in: transaction)
        feeds = FeedImporter(transaction: transaction)
    }

    mutating func add(_ record: PortableRecord) throws {
        let transaction = transaction
        try transaction.withOrigin(.import) { try place(record) }
    }

    /// Must follow the last record.
    func finish(zone: Zone) throws { try feeds.finish(zone: zone) }

    private mutating func place(_ record: PortableRecord) throws {
        switch record {
        case .author(let author, let name):
            let destination = others.first { $0.name == name } ?? account
            if !destination.hasServer { try transaction.authors.save(author, in: destination.id) }
        case .feed(let feed):
            if try feeds.add(feed) { report.feeds += 1 } else if feed.isFollowed { report.knownFeeds += 1 }
        case .search(let search):
            try feeds.add(search)
        case .post(var post):
            if let counter = try feeds.add(post) {
                report[keyPath: counter][.post, default: 0] += 1
                return
            }
            post.content.feed = nil
            switch try sitePosts.decision(about: post) {
            case .ordinary: try add(post, to: destination(of: post))
            case .synced(let synced): try join(post, with: synced)
            case .unsent(let holder): try add(unsent: post, to: holder)
            }
        case .todo(var todo):
            todo.content.post = todo.content.post.map { sitePosts.localUUIDs[$0] ?? feeds.localUUIDs[$0] ?? $0 }
            try add(todo, to: destination(of: todo))
        case .comment(let comment) where sitePosts.localUUIDs[comment.content.post] != nil:
            try skip(comment, keptAs: nil)
        case .comment(let comment):
            try add(comment, to: destination(of: .post, uuid: comment.content.post, exportedFrom: comment.account))
        case .history(let history):
            let isUnsent = sitePosts.unsentHolders[history.uuid] != nil
            let uuid = isUnsent ? history.uuid : sitePosts.localUUIDs[history.uuid] ?? history.uuid
            let holder = try destination(of: history.kind, uuid: uuid, exportedFrom: history.account)
            if let id = try reader.items.id(of: history.kind, uuid: uuid, in: holder.id, includingDeleted: true) {
                report.versions += try transaction.backup.add(history.chain, to: history.kind.contentType, id)
            }
        case .picture(let portable):
            let picture = portable.picture
            guard StoredPicture(contents: portable.contents, fileName: picture.name) == picture else {
                throw ImportError.damagedPicture(name: picture.name)
            }
            let holder = others.first { $0.name == portable.account && !$0.hasServer } ?? account
            try transaction.media.add(picture, contents: portable.contents, to: holder.id)
        }
    }

    /// The site's post stays as it is, and the file's text becomes its source or one of its versions.
    private mutating func join(_ post: PortableItem<PostContent>, with synced: Post) throws {
        guard post.removal == nil else { return }
        if try sitePosts.restoreSource(of: synced, from: post.content) { report.restoredSources += 1 }
        let current = try reader.items.stored(PostContent.self, synced.id).item
        if try sitePosts.keepText(of: post, inHistoryOf: current) { report.superseded += 1 }
        try skip(post, keptAs: synced.id)
    }

    private mutating func add(unsent post: PortableItem<PostContent>, to holder: Account) throws {
        var draft = post
        draft.content.status = .draft
        draft.content.link = nil
        try add(draft, to: holder)
        for case .stored(let picture) in post.content.pictures.map(\.location) {
            try transaction.media.add(picture, to: holder.id)
        }
        report.unsentTitles[holder.name, default: []].append(post.content.title)
    }

    /// An item that is live in the file and in the trash of an account with a server comes back as a local copy.
    private func destination<Content>(of item: PortableItem<Content>) throws -> Account {
        try destination(
            of: Content.kind, uuid: item.uuid, exportedFrom: item.account, includingServerTrash: item.removal != nil)
    }

    /// The account that an item belongs in.
    private func destination(
        of kind: ItemKind, uuid: String?, exportedFrom name: String?, includingServerTrash: Bool = true
    ) throws -> Account {
        if kind == .post, let holder = uuid.flatMap({ sitePosts.unsentHolders[$0] }) { return holder }
        let named = others.filter { $0.name == name }
        if let source = named.first, !source.hasServer { return source }
        guard let uuid, !others.isEmpty else { return account }
        func holder(includingDeleted: (Account) -> Bool) throws -> Account? {
            try (named + [account] + others).first {
                try reader.items.id(of: kind, uuid: uuid, in: $0.id, includingDeleted: includingDeleted($0)) != nil
            }
        }
        if let holder = try holder(includingDeleted: { !$0.hasServer }) { return holder }
        guard includingServerTrash else { return account }
        return try holder(includingDeleted: \.hasServer) ?? account
    }

    private mutating func add<Content: ItemContent>(_ portable: PortableItem<Content>, to destination: Account) throws {
        let kind = Content.kind
        guard destination.id == account.id || !destination.hasServer else {
            return try skip(portable, keptAs: reader.items.id(of: kind, uuid: portable.uuid, in: destination.id))
        }
        var item = portable
        item.content = try resolvingReferences(in: portable.content, account: destination.id)
        let uuid = item.uuid ?? uuids.uuid(for: item.content, sourceID: item.sourceID)
        let id: ItemID
        if let known = try reader.items.id(of: kind, uuid: uuid, in: destination.id, includingDeleted: true) {
            id = known
            if item.removal == nil { try update(reader.items.stored(Content.self, id), from: item, in: destination) }
        } else if let removal = item.removal {
            id = try insert(item, uuid: uuid, inTrashOf: destination, as: removal)
        } else {
            id = try insert(item, uuid: uuid, in: destination)
        }
        if let sourceID = item.sourceID, ImportRules.of(kind).keepsSourceID {
            try transaction.imports.setSourceID(sourceID, of: kind, id, in: destination.id)
        }
    }

    /// Takes nothing but the marks of an item that stays as it is here. No server is told of those.
    private mutating func skip<Content>(_ item: PortableItem<Content>, keptAs id: ItemID?) throws {
        guard item.removal == nil else { return }
        if let id, try transaction.items.apply(marks: item.marks, to: Content.self, id) {
            report.updated[Content.kind, default: 0] += 1
        } else {
            report.skipped[Content.kind, default: 0] += 1
        }
    }

    private func resolvingReferences<Content: ItemContent>(in content: Content, account: AccountID) throws -> Content {
        var lastReference = ""
        let resolved = try content.translatingReferences { kind, reference in
            lastReference = reference
            return try reader.imports.uuid(of: kind, reference: reference, in: account)
        }
        guard let resolved else { throw ImportError.commentWithoutPost(post: lastReference) }
        return resolved
    }

    private mutating func insert<Content>(
        _ item: PortableItem<Content>, uuid: String, in destination: Account
    ) throws -> ItemID {
        let content = keepingPrivate(item.content, in: destination)
        let id =
            try ImportRules.of(Content.kind).isSent
            ? transaction.items.add(content, to: destination.id, uuid: uuid, modified: item.modified)
            : transaction.imports.addWithoutSending(content, to: destination.id, uuid: uuid, modified: item.modified)
        try keepOriginal(of: item, as: id)
        report.added[Content.kind, default: 0] += 1
        return id
    }

    private mutating func insert<Content>(
        _ item: PortableItem<Content>, uuid: String, inTrashOf destination: Account, as removal: Removal
    ) throws -> ItemID {
        let lastSequence = try lastTrashSequence ?? transaction.backup.lastTrashSequence()
        lastTrashSequence = lastSequence
        let id = try transaction.imports.addWithoutSending(
            item.content, to: destination.id, uuid: uuid, modified: item.modified)
        try keepOriginal(of: item, as: id)
        try transaction.backup.moveToTrash(Content.self, id, as: removal, after: lastSequence)
        report.trashed += 1
        return id
    }

    private mutating func update<Content>(
        _ current: StoredItem<Content>, from item: PortableItem<Content>, in destination: Account
    ) throws {
        let kind = Content.kind
        let here = current.item.content
        let hereKeptPrivate = keepingPrivate(here, in: destination)
        let fields = (item.fields ?? Content.fieldNames).subtracting(FieldName.marks)
        let offered = keepingPrivate(here.taking(fields, from: item.content), in: destination)
        let differs = !offered.differences(from: here).subtracting(destination.hasServer ? [.status] : []).isEmpty
        let isNewer = item.modified.map { $0 > current.item.modified } ?? false
        let replaces = differs && isNewer
        let isLive = !current.isDeleted && hereKeptPrivate != here
        let mayChange = !isLive && (ImportRules.of(kind).isSent || !destination.hasServer)
        guard mayChange, replaces || current.isDeleted else {
            try skip(item, keptAs: current.isDeleted ? nil : current.item.id)
            if differs { report.differing += 1 }
            return
        }
        if replaces {
            try transaction.items.write(
                offered.applying(item.marks), isDeleted: false, over: current, modified: item.modified)
            try keepOriginal(of: item, as: current.item.id)
        } else {
            // Importing is how a person gets back what they deleted. The copy here is the newer one.
            try transaction.items.write(hereKeptPrivate.applying(item.marks), isDeleted: false, over: current)
        }
        if current.isDeleted { report.added[kind, default: 0] += 1 } else { report.updated[kind, default: 0] += 1 }
    }

    private func keepingPrivate<Content: ItemContent>(_ content: Content, in destination: Account) -> Content {
        destination.hasServer ? content.applying(ImportRules.of(Content.kind).privateValues) : content
    }

    private func keepOriginal<Content>(of item: PortableItem<Content>, as id: ItemID) throws {
        if let original = item.original { try transaction.imports.setOriginal(original, of: Content.kind, id) }
    }
}
