/// An item on which this computer and its server do not agree yet, and why.
public struct SyncIssue: Identifiable, Hashable, Sendable {
    public enum ID: Hashable, Sendable {
        case item(ItemKind, ItemID)
        case unreadable(ItemKind, remoteID: String, account: AccountID)
    }

    public enum State: Hashable, Sendable {
        /// It goes with a later sync. `reason` tells why the last attempt failed, if one did.
        case waiting(reason: String?)
        /// The server said no. It is sent again once it is edited or retried.
        case refused(reason: String)
        /// A post whose scheduled time passed before it could be sent. Retrying publishes it at once.
        case held
        /// The reply to its creation was lost, and the server cannot be asked. Retrying may make a second one.
        case uncertain
        /// The server answered as if it had stored the change, but has not. The change stays on this computer.
        case notStored
        case conflict(Conflict)
        /// The server has an item that cannot be read. Only mending it there helps.
        case unreadable(reason: String)
    }

    public enum Change: Hashable, Sendable {
        case creation, edit, deletion
    }

    /// An issue's place in the list of issues, from which the rows next to it are found.
    public struct Place: Hashable, Sendable {
        /// Sections are in the lexicographic order of these numbers.
        public let section: [Int]
        /// The value that the section is sorted by.
        public let key: FieldValue

        public init(section: [Int], key: FieldValue) {
            self.section = section
            self.key = key
        }
    }

    public let place: Place
    public let kind: ItemKind
    /// Nil for an unreadable item.
    public let item: ItemID?
    public let account: AccountID
    /// The item's title or first words; for an unreadable item, the server's id.
    public let label: String
    /// What the person did to the item.
    public let change: Change
    public let state: State

    public var id: ID {
        item.map { .item(kind, $0) } ?? .unreadable(kind, remoteID: label, account: account)
    }

    public init(
        place: Place, kind: ItemKind, item: ItemID?, account: AccountID, label: String, change: Change, state: State
    ) {
        self.place = place
        self.kind = kind
        self.item = item
        self.account = account
        self.label = label
        self.change = change
        self.state = state
    }
}
