import PosternModel

/// The places that can be reached from both Posts and To-dos.
public enum WorkspaceRoute: Equatable, Sendable {
    case section(Section)
    case accounts
    case authors
    case changes
    /// The comments that wait for a moderator, in one account or in all.
    case moderation(in: AccountID?)
    case trash
    /// Following a feed, which goes into this folder unless the person says otherwise.
    case follow(folder: String?)
    case editFeed(Feed)
    case settings
    /// An account needs its password.
    case relogin(Account)
    /// Text that was never saved is to be continued.
    case recoveredDraft(Draft)
}
