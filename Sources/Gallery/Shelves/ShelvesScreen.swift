import PosternKit

final class ShelvesScreen: Screen {
    init(_ viewModel: ShelvesViewModel) {
        let crates = ListView(viewModel.crates, emptyText: "No crates here.") { StandardRow($0) }
        super.init(viewModel: viewModel, content: SidebarSplit(viewModel.sidebar, minimumWidth: 60) { _ in crates })
        drive(viewModel.sidebar)
        onMovement(perform: viewModel.crates.move)
    }
}
