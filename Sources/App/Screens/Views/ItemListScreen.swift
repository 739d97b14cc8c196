import PosternKit
import PosternStore
import PosternViewModels

/// What the screens of Posts and To-dos have in common.
class ItemListScreen: Screen {
    /// - Parameter ownActions: Declares the actions of this list alone, which the hint bar names early.
    init<Row>(
        _ viewModel: ListViewModel<Row>, row: @escaping @MainActor (Row) -> StandardRow,
        ownActions: (Screen) -> Void = { _ in }
    ) {
        let model = viewModel.list.model
        super.init(viewModel: viewModel, content: ListView(model, emptyText: viewModel.$emptyText, row: row))
        titleBar.tabs = viewModel.header.tabs
        titleBar.status = viewModel.header.status
        position = model.position

        onMovement(perform: model.move)
        on(.open, when: { viewModel.hasSelection }, perform: viewModel.openPressed)
        ownActions(self)
        let other = viewModel.section.other
        on(.switchTab.hinted(other.title.lowercased())) { viewModel.sectionChosen(other) }
        on(.showPosts) { viewModel.sectionChosen(.posts) }
        on(.showTodos) { viewModel.sectionChosen(.todos) }
        on(.sync.hinted(viewModel.canSync ? "sync" : nil), perform: viewModel.syncPressed)
    }
}

final class PostsScreen: ItemListScreen {
    init(_ viewModel: PostsViewModel) {
        super.init(viewModel) { row in
            let line = viewModel.line(for: row)
            return StandardRow(line).withIcon(line).withColumns(line)
        }
    }
}

final class TodosScreen: ItemListScreen {
    init(_ viewModel: TodosViewModel) {
        super.init(viewModel) { row in
            let line = viewModel.line(for: row)
            return StandardRow(line).withSwitch(line).withColumns(line)
        } ownActions: { screen in
            screen.on(.tick, when: { viewModel.hasSelection }, perform: viewModel.tickPressed)
        }
    }
}
