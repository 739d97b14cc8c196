import FoundationEssentials

/// Why an item is in the trash. The raw values are stored, and printed by `postern trash`.
public enum TrashReason: String, CaseIterable, FieldConvertible, Sendable {
    case deleted
    /// Its creation was undone.
    case undone
    /// It is in another account now.
    case moved
    /// The person gave it up in answer to a conflict or a refusal.
    case discarded
    /// Its server stopped listing it.
    case sync
    /// It was deleted by a Postern that kept no reason.
    case unknown

    public init(_ origin: ChangeOrigin) {
        self =
            switch origin {
            case .edit, .restore, .import: .deleted
            case .undo: .undone
            case .move: .moved
            case .conflict, .otherSide: .discarded
            case .sync: .sync
            }
    }
}

/// An item in the trash, as a list shows it. The item itself keeps every field.
public struct TrashEntry: Identifiable, Hashable, Sendable {
    public struct ID: Hashable, Sendable {
        public let kind: ItemKind
        public let item: ItemID

        public init(_ kind: ItemKind, _ item: ItemID) {
            self.kind = kind
            self.item = item
        }
    }

    /// An entry's place in the trash, where the latest come first.
    public struct Place: Hashable, Sendable {
        public let removed: Date
        /// Orders those that were removed in the same second.
        public let sequence: Int

        public init(removed: Date, sequence: Int) {
            self.removed = removed
            self.sequence = sequence
        }
    }

    /// How long an item stays in the trash.
    public static let daysKept: Int = 90

    public let id: ID
    public let place: Place
    public let account: AccountID
    public let reason: TrashReason
    public let keptUntil: Date
    public let uuid: String
    /// Its title, or a comment's first words.
    public let label: String
    /// Whether it is the record of one tick of a repeating to-do, rather than the to-do.
    public let isTick: Bool

    public init(
        id: ID, place: Place, account: AccountID, reason: TrashReason, keptUntil: Date, uuid: String, label: String,
        isTick: Bool
    ) {
        self.id = id
        self.place = place
        self.account = account
        self.reason = reason
        self.keptUntil = keptUntil
        self.uuid = uuid
        self.label = label
        self.isTick = isTick
    }

    public var removed: Date { place.removed }
}
