import PosternModel
import PosternPresentation
import PosternStore

/// Where the person is in Posts or in To-dos. It outlives the screen, so coming back finds the same row and scroll.
@MainActor
public final class ItemList<Row: ItemRow> {
    public let model: ListModel<Row> = ListModel()

    private var listing: Listing<Row>?

    public init() {}

    /// Shows the listing as it is now, with the cursor on the item that it was on.
    func show(_ listing: Listing<Row>, from store: Store) {
        guard listing != self.listing else { return model.reload() }
        self.listing = listing
        model.replaceSource(StoreSource(store: store, listing: listing), keepingSelection: true)
    }
}
