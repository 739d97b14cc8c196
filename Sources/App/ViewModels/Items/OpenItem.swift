import PosternBindings
import PosternModel
import PosternPresentation

/// Which item a detail screen shows, and the way from it to its neighbours in the list that it was opened from.
@MainActor
public final class OpenItem<Row: ItemRow>: ItemTargets {
    @Observed public private(set) var id: ItemID
    /// False until the item has been read, and once it has gone.
    var hasTarget: Bool = false

    private weak var host: ViewModel?
    private let list: ListState<Row>?

    init(_ id: ItemID, in list: ListState<Row>?, host: ViewModel) {
        _id = Observed(wrappedValue: id)
        self.list = list
        self.host = host
    }

    public var hasNeighbors: Bool { list != nil }

    /// The search that led here, whose matches are picked out.
    var search: SearchQuery { list?.query ?? SearchQuery("") }

    public func nextPressed() { step(.down, end: "last") }

    public func previousPressed() { step(.up, end: "first") }

    func withTargetIDs(_ action: @escaping @MainActor (Set<ItemID>) -> Void) { action([id]) }

    func didApplyAction(to ids: [ItemID]) {}

    private func step(_ movement: Movement, end: String) {
        if let neighbor = list?.moveCursor(from: id, movement) {
            id = neighbor
        } else {
            host?.showStatus("This is the \(end) \(Row.Content.kind.noun).")
        }
    }
}

extension OpenItem where Row == PostRow {
    public func nextUnreadPressed() {
        guard let host else { return }
        list?.goToUnread(after: id, host: host) { [weak self] in self?.id = $0 }
    }
}
