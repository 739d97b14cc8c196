import PosternModel

/// What the editor is to open.
public struct EditorRequest: Equatable, Sendable {
    public let draft: Draft
    /// Whether to go straight on to the person's own editor.
    public let startsOutside: Bool

    public init(draft: Draft, startsOutside: Bool = false) {
        self.draft = draft
        self.startsOutside = startsOutside
    }
}
