/// Who or what made a change. The raw values are stored.
public enum ChangeOrigin: String, CaseIterable, FieldConvertible, Sendable {
    /// The person, on screen or by command.
    case edit
    /// An undo or a redo.
    case undo
    case sync
    case `import`
    /// The person's answer to a conflict or to an edit that was refused.
    case conflict
    /// The other side of a conflict, which never became the item's text.
    case otherSide
    /// A move to another account.
    case move
    /// The restoring of an earlier version.
    case restore
}
