import PosternModel

extension SyncIssue {
    /// Its state, in a word or two.
    public var stateName: String {
        switch state {
        case .waiting: "waiting"
        case .refused: "refused"
        case .held: "held"
        case .uncertain: "uncertain"
        case .notStored: "not stored"
        case .conflict: "conflict"
        case .unreadable: "unreadable"
        }
    }

    /// What happened to it.
    public var explanation: String {
        let what =
            switch change {
            case .creation: "This new \(kind.noun)"
            case .edit: "This edit"
            case .deletion: "Its deletion"
            }
        return switch state {
        case .waiting(let reason):
            "\(what) goes with the next sync." + (reason.map { " The last try failed: \($0)" } ?? "")
        case .refused(let reason): "\(what) was refused: \(reason)"
        case .held: "By the server's clock, its scheduled time has passed. Retry to publish it now, or edit its date."
        case .uncertain:
            "The server's reply was lost, so it may or may not have this \(kind.noun). Look there first: a retry may make a second one."
        case .notStored: "The server answered as if it had stored this, but has not. It stays on this computer."
        case .conflict(.fields(let fields)):
            "Both sides changed: \(fields.map(\.name.rawValue).joined(separator: ", "))."
        case .conflict(.deletedThere): "You edited this, but it has been deleted on the server."
        case .conflict(.deletedHere): "You deleted this, but it has been edited on the server."
        case .unreadable(let reason): "The server has a \(kind.noun) that cannot be read: \(reason)"
        }
    }
}
