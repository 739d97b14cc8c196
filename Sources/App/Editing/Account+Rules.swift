import PosternModel

extension Account {
    /// The fields that nobody expects a server to keep.
    static let minorFields: Set<FieldName> = [
        .unread, .starred, .format, .author, .authorID, .date, .status, .created, .completedAt, .post,
    ]

    /// The host of its server; nil for a local account.
    public var site: String? { connection.flatMap { HTTPURL($0.server)?.origin.name } }

    /// Whether it is logged in, in a word or three.
    public var standing: String { !isLoggedIn ? "logged out" : needsPassword ? "needs a password" : "logged in" }

    /// Whether new items of the kind can be put in it, be it only on this computer.
    public func accepts(_ kind: ItemKind) -> Bool { capabilities[kind]?.isWritable ?? true }

    /// Whether items of the kind reach a server.
    public func syncs(_ kind: ItemKind) -> Bool { capabilities[kind] != nil }

    /// Whether a post that says this is, or will by itself become, open to the server's visitors.
    public func isLive(_ post: PostContent) -> Bool {
        guard let support = capabilities[.post] else { return false }
        return !support.fields.contains(.status) || post.status == .published || post.status == .scheduled
    }

    /// The fields of an item that have something in them which its server cannot hold.
    public func localFields<Content: ItemContent>(of content: Content) -> Set<FieldName> {
        guard kind != .local else { return [] }
        return content.differences(from: Content()).subtracting(capabilities[Content.kind]?.fields ?? [])
    }

    /// Says what stays on this computer, leaving out what nobody expects a server to keep.
    public func note(onLocalFields fields: Set<FieldName>, of kind: ItemKind) -> String? {
        guard let site else { return nil }
        guard syncs(kind) else {
            return "\(site) keeps no \(kind.noun)s, so this stays on this computer."
        }
        let names = fields.subtracting(Self.minorFields)
        return names.isEmpty
            ? nil
            : "On this computer only, as \(site) cannot keep it: \(names.map(\.rawValue).sorted().joined(separator: ", "))."
    }
}

extension [Account] {
    /// Their sites, as a question names them; nil if none has one.
    public var sites: String? {
        let names = Set(compactMap(\.site)).sorted()
        return names.isEmpty ? nil : names.joined(separator: " and ")
    }

    /// Where a new item goes: an account that syncs its kind, the one that keeps most of it, and else a local one.
    public func preferred(for kind: ItemKind) -> Account? {
        func rank(_ account: Account) -> Int {
            account.capabilities[kind]?.fields.count ?? (account.kind == .local ? 0 : -1)
        }
        return filter { $0.accepts(kind) }.max { rank($0) < rank($1) }
    }
}
