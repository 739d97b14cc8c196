import PosternModel
import PosternPresentation
import PosternStore

/// Where a screen of the workspace asks to go. The coordinator decides how to get there.
public enum Route {
    case section(Section)
    case post(ItemID)
    case todo(ItemID)
    /// - Parameter isOutside: Whether to go straight on to the person's own editor.
    case editor(Draft, isOutside: Bool = false)
    case accounts
    case authors
    case changes
    case conflict(SyncIssue)
    /// The comments on a post or, with none, those that wait for a moderator.
    case comments(on: ItemID?)
    case settings
    /// The account flow: for a new account, or for one that needs its password.
    case logIn(Account?)
    case choice(PickerViewModel<@MainActor () -> Void>)
    case form(FormViewModel)
    case copy(String)
    /// Leaves the screen, with a remark for the one beneath.
    case back(String?)
}
