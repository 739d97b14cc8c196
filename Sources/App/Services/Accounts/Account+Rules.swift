import PosternModel
import PosternStore

extension Account {
    /// The fields that nobody expects a server to keep.
    static let minorFields: Set<FieldName> = [
        .unread, .starred, .format, .author, .authorID, .date, .status, .created, .completedAt, .post,
        .acknowledged, .postponedFrom, .excludedDates, .sortOrder, .dateFloats,
    ]

    /// The host of its server; nil for a local account.
    public var site: String? { connection.flatMap { HTTPURL($0.server)?.origin.name } }

    /// Whether its server keeps the lists that to-dos are on.
    public var syncsLists: Bool { capabilities[.todo]?.fields.contains(.list) == true }

    /// Whether every request needs the person's real password, where other servers give a token at login.
    public var needsRealPassword: Bool {
        switch kind {
        case .caldav: true
        case .local, .rest, .wordpress, .feeds: false
        }
    }

    /// Whether new items of the kind can be put in it, be it only on this computer.
    public func accepts(_ kind: ItemKind) -> Bool { capabilities[kind]?.isWritable ?? true }

    /// Whether items of the kind reach a server.
    public func syncs(_ kind: ItemKind) -> Bool { capabilities[kind] != nil }

    /// Whether a post with this status is, or will by itself become, open to the server's visitors.
    func isLive(_ status: PostStatus) -> Bool {
        guard let support = capabilities[.post] else { return false }
        return !support.keepsStatus || status == .published || status == .scheduled
    }

    /// The fields of an item that have something in them which its server cannot hold.
    func localFields<Content: ItemContent>(of content: Content) -> Set<FieldName> {
        guard hasServer else { return [] }
        return content.differences(from: Content()).subtracting(capabilities[Content.kind]?.fields ?? [])
    }

    /// Says what of an item stays on this computer, leaving out what nobody expects a server to keep.
    ///
    /// - Parameter old: Only the fields that differ from this are mentioned.
    public func note<Content: ItemContent>(onKeeping content: Content, editedFrom old: Content = Content()) -> String? {
        guard let site else { return nil }
        guard syncs(Content.kind) else {
            return "\(site) keeps no \(Content.kind.noun)s, so this stays on this computer."
        }
        if content.isLocalRecord { return "This is one tick of a repeating to-do, and stays on this computer." }
        let fields = localFields(of: content).intersection(content.differences(from: old)).subtracting(Self.minorFields)
        guard !fields.isEmpty else { return nil }
        let names = fields.map(\.rawValue).sorted().joined(separator: ", ")
        return "On this computer only, as \(site) cannot keep it: \(names)."
    }
}

extension [Account] {
    /// Where a new item goes. It throws if every account may only read that kind.
    public func destination(for kind: ItemKind) throws -> Account {
        guard let account = preferred(for: kind) else {
            guard let refusing = takingNewItems.first(where: { !$0.holdsFeeds }) else {
                throw AccountError.onlyFeeds
            }
            throw StoreError.readOnly(account: refusing.name, kind: kind)
        }
        return account
    }

    /// Their sites, as a question names them; nil if none has one.
    var sites: String? {
        let names = Set(compactMap(\.site)).sorted()
        return names.isEmpty ? nil : names.joined(separator: " and ")
    }

    /// The account whose server keeps the most of that kind. Failing that, a local one comes before one whose server
    /// would not get the item.
    func preferred(for kind: ItemKind) -> Account? {
        func rank(_ account: Account) -> Int {
            account.capabilities[kind]?.fields.count ?? (account.hasServer ? -1 : 0)
        }
        return takingNewItems.filter { $0.accepts(kind) }.max { rank($0) < rank($1) }
    }
}
