import PosternKit
import PosternViewModels
import PosternWording

/// A row for each to-do under the names of the views, with a preview beside the list in a wide window.
final class TodoListScreen: Screen {
    init(_ viewModel: TodoListViewModel) {
        let browser = viewModel.browser
        let list = ItemListView(browser, preview: viewModel.preview) { row in
            let line = viewModel.line(for: row)
            let indented = line.icon.isEmpty ? StandardRow(line) : StandardRow(line).withIcon(line)
            return indented.withSwitch(line).withColumns(line)
        }
        super.init(viewModel: viewModel, content: list)
        titleBar.status = viewModel.header.status
        position = browser.model.position

        // The hint bar names actions in this order, as far as it has room.
        on(.clear, when: { browser.canClear }, perform: browser.clearPressed)
        addUrgentActions(viewModel.workspace)
        onMovement(perform: browser.model.move)
        on(.open, when: { browser.hasTarget }, perform: viewModel.openPressed)
        addTodoActions(viewModel.actions, isWritable: { viewModel.isWritable })
        on(.new, hintedWhen: { viewModel.canAdd }, perform: viewModel.newPressed)
        on(.newInForm, perform: viewModel.newInFormPressed)
        on(.chooseView, perform: viewModel.chooseFilterPressed)
        on(.nextView, perform: viewModel.nextFilterPressed)
        on(.previousView, perform: viewModel.previousFilterPressed)
        addSearchAndMarks(browser)
        addItemActions(viewModel.actions.common)
        addUndo(viewModel.undo)
        on(.sync, perform: viewModel.workspace.syncPressed)
        addTabs(viewModel.header.tabs, actions: viewModel.workspace)
    }
}
