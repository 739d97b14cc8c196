import FoundationEssentials

/// An item as a file holds it. References in the content are the `uuid` or `sourceID` of other items.
public struct PortableItem<Content: ItemContent>: Hashable, Sendable {
    /// The item's lasting identity. Without one, it is known by its `sourceID` and what it says.
    public var uuid: String?
    /// The id by which other items in the file point at this one.
    public var sourceID: String?
    public var modified: Date?
    public var content: Content
    /// The name of the account that it was exported from.
    public var account: String?
    /// The id that the server of that account has for it.
    public var remoteID: String?
    /// Whether that server had yet to be sent the item, or an edit of it.
    public var isPending: Bool = false
    /// The iCalendar object that it came from, which may say more than `content` can.
    public var original: String?
    /// The only fields about which the file says anything; nil for all.
    public var fields: Set<FieldName>?
    /// Nil unless it is in the trash.
    public var removal: Removal?

    public init(uuid: String? = nil, sourceID: String? = nil, modified: Date? = nil, content: Content) {
        self.uuid = uuid
        self.sourceID = sourceID
        self.modified = modified
        self.content = content
    }

    /// The marks that it has been given: a star, or that it was read. Marks have no change time, so the lack of one
    /// says nothing.
    public var marks: ItemRecord {
        var marks: ItemRecord = [:]
        for field in Content.fields where FieldName.marks.contains(field.name) {
            let value = field.value(content)
            if value != field.value(Content()) { marks[field.name] = value }
        }
        return marks
    }

    /// The same item, in the trash.
    public func removed(_ removal: Removal) -> PortableItem {
        var result = self
        result.removal = removal
        return result
    }
}

/// One thing read from a file. A reader gives a feed before its articles, a post before its comments, a comment before its replies, and
/// an item before its history.
public enum PortableRecord: Hashable, Sendable {
    case author(Author, account: String? = nil)
    case post(PortableItem<PostContent>)
    case comment(PortableItem<CommentContent>)
    case todo(PortableItem<TodoContent>)
    case history(PortableHistory)
    case picture(PortablePicture)
    case feed(PortableFeed)
    case search(SavedSearch)
}
