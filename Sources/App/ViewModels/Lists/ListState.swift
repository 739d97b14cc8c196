import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices

/// Where the person is in Posts or in To-dos. It outlives the screen, so coming back finds the same row and search.
@MainActor
public final class ListState<Row: ItemRow> {
    public let model: ListModel<Row> = ListModel()

    /// The search as it was typed.
    var searchText: String = "" {
        didSet { query = SearchQuery(searchText) }
    }
    private(set) var query: SearchQuery = SearchQuery("")
    /// The results on screen, while there is a search.
    var results: [ItemID]?
    /// Where the rows on screen come from.
    var listing: ItemListing<Row>?
    /// The accounts whose items were last shown.
    var accounts: [AccountID] = []

    /// The items that the cursor has been on in Unread. They stay there, read or not, until the person leaves it.
    var visited: Set<ItemID> = []
    /// Shows the next list that has something unread, once this one has nothing. It returns false if there is none.
    var showNextUnreadList: @MainActor () -> Bool = { false }
    /// The item to put the cursor on, when the list is first shown.
    var restoredItem: ItemID?

    public init(at item: ItemID? = nil) {
        restoredItem = item
    }

    /// Where to open the list next time.
    public var itemToRestore: Observable<ItemID?> {
        model.$window.map { $0.offset + $0.cursor > 0 ? $0.selection?.id : nil }
    }

    /// Puts the cursor on an item, if the list has it.
    public func select(_ id: ItemID) { model.select(id) }

    /// Goes to the item that an undo has changed, if it is out of sight, since the list would look as it did.
    func showItem(of step: UndoService.Step) {
        guard let id = step.onlyItem(of: Row.Content.kind), !model.window.rows.contains(where: { $0.id == id }) else {
            return
        }
        select(id)
    }

    /// Moves the cursor from an item to the one before or after it.
    ///
    /// - Returns: That item, or nil at the end of the list.
    func moveCursor(from id: ItemID, _ movement: Movement) -> ItemID? {
        model.select(id)
        // If the item has left the list, the cursor is already on the one that followed it.
        if model.selection?.id == id || movement == .up { model.move(movement) }
        return model.selection.flatMap { $0.id == id ? nil : $0.id }
    }
}
