/// A conflict, with the two sides' long texts in one markup.
public struct ConflictDetail: Hashable, Sendable {
    public let issue: SyncIssue
    public let conflict: Conflict
    public let textField: FieldName
    /// The text of the item as it is here. In a disputed deletion, this is what is at stake.
    public let myBody: Body
    public let theirBody: Body

    public init<Content>(_ issue: SyncIssue, conflict: Conflict, state: ItemSyncState<Content>, render: HTMLRenderer) {
        let mine = Body(of: state.content)
        let theirs = Body(of: state.content.applying(state.conflicts.theirValues))
        self.issue = issue
        self.conflict = conflict
        textField = Content.textField
        myBody = mine.comparable(with: theirs, render: render)
        theirBody = theirs.comparable(with: mine, render: render)
    }

    /// Empty for a disputed deletion.
    public var fields: [Conflict.Field] {
        if case .fields(let fields) = conflict { fields } else { [] }
    }
}
