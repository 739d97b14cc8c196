import PosternKit

final class MenuScreen: Screen {
    init(_ viewModel: MenuViewModel) {
        let list = ListView(viewModel.list) { StandardRow($0).withColumns($0) }
        super.init(viewModel: viewModel, content: list.padded(maximumWidth: 80))
        titleBar.status = viewModel.$progress
        add(.onAppear(viewModel.appeared))
        onMovement(perform: viewModel.list.move)
        on(.open, perform: viewModel.openPressed)
        on(.settings, perform: viewModel.settingsPressed)
    }
}
