import PosternModel
import PosternPresentation
import PosternStore

/// Where the person is in Posts or in To-dos. It outlives the screen, so coming back finds the same row and scroll.
@MainActor
public final class ItemList<Row: ItemRow> {
    public let model: ListModel<Row> = ListModel()
    /// The search as it was typed, and as it is understood.
    var searchText: String = "" { didSet { query = SearchQuery(searchText) } }
    public private(set) var query: SearchQuery = SearchQuery("")
    /// The results on screen, while there is a search.
    private(set) var found: [ItemID]?

    public init() {}

    /// The marked items or, with none, the one under the cursor.
    var targets: [ItemID] {
        model.marks.isEmpty ? model.selection.map { [$0.id] } ?? [] : model.marks.sorted { $0.rawValue < $1.rawValue }
    }

    /// Moves the cursor from an item to the one before or after it.
    public func neighbor(of id: ItemID, _ movement: Movement) -> ItemID? {
        model.select(id)
        // If the item has left the list, the cursor is already on the one that followed it.
        if model.selection?.id == id || movement == .up { model.move(movement) }
        return model.selection.flatMap { $0.id == id ? nil : $0.id }
    }

    /// Shows a listing, or the items of it that a search found.
    ///
    /// - Parameter isSame: Whether this is the list that was there, as it is now: the cursor and the marks then stay.
    func show(_ listing: Listing<Row>, found: [ItemID]?, from store: Store, isSame: Bool, keepsCursor: Bool = false) {
        let marks = model.marks
        self.found = found
        if let found {
            model.replaceSource(
                FoundSource(store: store, listing: listing, ids: found), keepingSelection: isSame || keepsCursor)
        } else {
            let source = StoreSource(
                store: store, listing: listing, isNearEnd: model.window.offset > model.window.count / 2)
            model.replaceSource(source, keepingSelection: isSame || keepsCursor)
        }
        if isSame { model.marks = marks }
    }
}
