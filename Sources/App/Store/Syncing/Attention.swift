import PosternModel

/// An item on which this computer and its server do not agree yet, and why.
public struct Attention: Identifiable, Hashable, Sendable {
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

    public let kind: ItemKind
    /// Nil for an unreadable item.
    public let item: ItemID?
    public let account: AccountID
    /// The item's title or first words; for an unreadable item, the server's id.
    public let label: String
    /// What the person did to the item.
    public let change: Change
    public let state: State

    public var id: String { "\(account.rawValue) \(kind.rawValue) \(item?.description ?? "at \(label)")" }
}

/// Changes by two sides that cannot both hold. Both are kept until the person chooses.
public enum Conflict: Hashable, Sendable {
    public struct Field: Hashable, Sendable {
        public let name: FieldName
        public let mine: FieldValue
        public let theirs: FieldValue
    }

    case fields([Field])
    /// The server deleted what the person edited.
    case deletedThere
    /// The person deleted what was edited on the server.
    case deletedHere
}

/// The person's answer to a conflict.
public enum Resolution: Hashable, Sendable {
    /// The value that each field is to have: mine, theirs or a third. Fields left out stay in conflict.
    case values([FieldName: FieldValue])
    /// Keeps the item as it stands here.
    case keep
    case delete
}
