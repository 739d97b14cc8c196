/// What an account's server can hold and lets this user do, as data. Whatever is not named here stays on this computer.
public struct Capabilities: Hashable, Codable, Sendable {
    public struct Support: Hashable, Codable, Sendable {
        /// The fields that the server keeps. A pull changes no others, and an edit to others is not sent.
        public var fields: Set<FieldName>
        /// Those of `fields` that only the server sets, such as a post's link. They are never sent.
        public var serverSetFields: Set<FieldName>
        /// Whether the user may write any item of the kind. A single item may still be read-only.
        public var isWritable: Bool
        /// Whether a deleted item keeps its id on the server, and can be restored under it.
        public var hasTrash: Bool

        public init(
            fields: Set<FieldName>, serverSetFields: Set<FieldName> = [], isWritable: Bool, hasTrash: Bool = false
        ) {
            self.fields = fields
            self.serverSetFields = serverSetFields
            self.isWritable = isWritable
            self.hasTrash = hasTrash
        }

        /// Whether it has drafts, or holds comments for approval. If not, visitors see all that it has.
        public var keepsStatus: Bool { fields.contains(.status) }

        /// The fields in which an edit reaches the server.
        public var sentFields: Set<FieldName> { fields.subtracting(serverSetFields) }
    }

    public var kinds: [ItemKind: Support]
    /// The statuses that the user may give a post, where the server keeps one.
    public var postStatuses: Set<PostStatus>
    /// Whether the user may approve comments, hold them and mark them as spam, on some posts at least.
    public var moderatesComments: Bool
    /// Whether the server keeps the earlier versions of posts, and shows them to this user.
    public var hasRevisions: Bool
    /// Whether the server keeps the pictures of posts. A post is then not sent while it names a file of this computer.
    public var hasMediaLibrary: Bool = false
    /// Whether the user may add to that library.
    public var takesPictures: Bool = false
    /// Whether the user may write pages, where the server tells them from posts.
    public var takesPages: Bool = false

    public init(
        _ kinds: [ItemKind: Support] = [:], postStatuses: Set<PostStatus> = Set(PostStatus.allCases),
        moderatesComments: Bool = false, hasRevisions: Bool = false
    ) {
        self.kinds = kinds
        self.postStatuses = postStatuses
        self.moderatesComments = moderatesComments
        self.hasRevisions = hasRevisions
    }

    /// Format 1 stored only the first three.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        kinds = try container.decode([ItemKind: Support].self, forKey: .kinds)
        postStatuses = try container.decode(Set<PostStatus>.self, forKey: .postStatuses)
        moderatesComments = try container.decode(Bool.self, forKey: .moderatesComments)
        hasRevisions = try container.decodeIfPresent(Bool.self, forKey: .hasRevisions) ?? false
        hasMediaLibrary = try container.decodeIfPresent(Bool.self, forKey: .hasMediaLibrary) ?? false
        takesPictures = try container.decodeIfPresent(Bool.self, forKey: .takesPictures) ?? false
        takesPages = try container.decodeIfPresent(Bool.self, forKey: .takesPages) ?? false
    }

    public subscript(kind: ItemKind) -> Support? { kinds[kind] }
}

extension Capabilities.Support {
    /// Whether the server is told of a change to these fields.
    public func sends(_ changed: Set<FieldName>, changingDeletion: Bool) -> Bool {
        changingDeletion || !sentFields.isDisjoint(with: changed)
    }
}
