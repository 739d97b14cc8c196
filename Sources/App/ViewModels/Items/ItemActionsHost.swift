import PosternModel
import PosternPresentation

/// The items that a key applies to: those that are marked in a list, or the one that is open.
@MainActor
protocol ItemTargets: AnyObject {
    var hasTarget: Bool { get }

    /// Calls `action` as soon as it is known which items the person means.
    func withTargetIDs(_ action: @escaping @MainActor (Set<ItemID>) -> Void)

    /// Called when an action has been applied to these items.
    func didApplyAction(to ids: [ItemID])
}

/// A view model that owns actions on items, and lends them its alerts, its status and its routes.
@MainActor
protocol ItemActionsHost: ViewModel {
    var targets: any ItemTargets { get }
    var choices: Choices { get }

    func openEditor(_ request: EditorRequest)

    func openHistory(of id: ItemID)

    /// Called when the targets have been deleted or moved.
    func targetsDidLeave(remark: String)
}
