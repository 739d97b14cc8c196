/// The name of a field, which is also its column.
public enum FieldName: String, Codable, CodingKeyRepresentable, Sendable {
    case title, body, format, author, authorID, email, date, status, link, tags, categories, unread, starred
    case post, parent
    case notes, completed, completedAt, created, start, due, priority, list, recurrence
    case slug, excerpt, sticky, password, allowsComments, type, image, frontMatter, dateFloats, site, ip
    case feed, enclosures
    case reminders, acknowledged, sortOrder, postponedFrom, excludedDates, tickOf

    /// The fields that format 1 had. Another program's file must import as it did then, whatever it keeps under the
    /// key of a later field.
    public static let ofFormat1: Set<FieldName> = [
        .title, .body, .format, .author, .authorID, .email, .date, .status, .link, .tags, .categories, .unread,
        .starred, .post, .parent, .notes, .completed, .completedAt, .created, .start, .due, .priority, .list,
        .recurrence,
    ]

    /// What a site keeps of a post beyond what format 1 fetched.
    public static let postDetails: Set<FieldName> = [
        .type, .slug, .excerpt, .sticky, .password, .allowsComments, .image, .dateFloats,
    ]

    /// What a reader notes about an item. Changing these is no edit of it.
    public static let marks: Set<FieldName> = [.unread, .starred]
}

/// What a field holds. It decides how the field is shown, typed, and kept in a file.
public enum FieldType: Hashable, Sendable {
    /// One line of text.
    case line
    /// Long text.
    case text
    /// A list of short texts, such as tags.
    case words
    /// A `Date`.
    case moment
    /// A `When`.
    case when
    case flag
    case number(ClosedRange<Int>)
    /// One of these raw values.
    case choice([String])
    /// An iCalendar rule.
    case recurrence
    /// The id or UUID of something else.
    case reference
    /// A list of `Enclosure`.
    case enclosures
    /// A list of `Reminder`.
    case reminders
    /// A list of `When`.
    case dates

    static func choice<Value: CaseIterable & RawRepresentable<String>>(of type: Value.Type) -> FieldType {
        .choice(type.allCases.map(\.rawValue))
    }
}

/// The one declaration of a field. Storing, merging, undo, the editor, JSON and CSV all work from it.
public struct ItemField<Content>: Sendable {
    public let name: FieldName
    /// What a person sees it called.
    public let label: String
    public let type: FieldType
    /// Its key in JSON, and its column in CSV.
    public let key: String
    /// Other keys from which JSON is read, in order.
    public let aliases: [String]
    /// Other headings from which CSV is read, in lower case and without spaces or punctuation.
    public let headings: [String]
    public let value: @Sendable (Content) -> FieldValue
    /// Returns false, and changes nothing, when the value is not of the field's type.
    public let assign: @Sendable (inout Content, FieldValue) -> Bool

    /// - Parameter key: Nil if it is the same as the name.
    /// Inlined, each key path becomes a plain access to its property.
    @inline(__always)
    init<Value: FieldConvertible>(
        _ name: FieldName, _ path: any WritableKeyPath<Content, Value> & Sendable, _ type: FieldType, label: String,
        key: String? = nil, aliases: [String] = [], headings: [String] = []
    ) {
        self.name = name
        self.label = label
        self.type = type
        self.key = key ?? name.rawValue
        self.aliases = aliases
        self.headings = headings
        value = { $0[keyPath: path].fieldValue }
        assign = { content, stored in
            guard let value = Value(fieldValue: stored) else { return false }
            content[keyPath: path] = value
            return true
        }
    }
}

/// Every write asks sets of these, and the default would compare and hash their names.
extension FieldName {
    /// An enum with no payloads and at most 256 cases is one byte, which differs for each case.
    private var position: UInt8 { unsafeBitCast(self, to: UInt8.self) }

    public static func == (left: FieldName, right: FieldName) -> Bool { left.position == right.position }

    public func hash(into hasher: inout Hasher) { hasher.combine(position) }
}
