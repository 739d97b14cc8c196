import PosternKit

final class PantryScreen: Screen {
    init(_ viewModel: PantryViewModel) {
        let list = ListView(viewModel.list, emptyText: "No fruit here. Restock, or search for another.") {
            StandardRow($0).withSwitch($0).withColumns($0)
        }
        let preview = Label(viewModel.preview).padded(horizontal: 2)
        super.init(viewModel: viewModel, content: SidePane(list, pane: preview, minimumWidth: 80))
        titleBar.tabs = viewModel.tabs
        position = viewModel.list.position
        onMovement(perform: viewModel.list.move)
        on(.open.hinted("ripen"), perform: viewModel.ripenPressed)
        on(.search, perform: viewModel.searchPressed)
        on(.mark, perform: viewModel.list.toggleMark)
        on(.eat, perform: viewModel.eatPressed)
        on(.restock, perform: viewModel.restockPressed)
        on(.sort, perform: viewModel.sortPressed)
        on(.showAll) { viewModel.tabChosen(ripeOnly: false) }
        on(.showRipe) { viewModel.tabChosen(ripeOnly: true) }
    }
}
