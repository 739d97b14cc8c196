import PosternKit
import PosternViewModels
import PosternWording

/// A row for each to-do, between the sidebar and a preview where there is room.
final class TodoListScreen: Screen {
    init(_ viewModel: TodoListViewModel) {
        let browser = viewModel.browser
        let list = ItemListView(
            browser, sidebar: viewModel.sidebar, preview: viewModel.preview, heading: viewModel.heading
        ) { row in
            let line = viewModel.line(for: row)
            let indented = line.icon.isEmpty ? StandardRow(line) : StandardRow(line).withIcon(line)
            return indented.withSwitch(line).withColumns(line)
        }
        super.init(viewModel: viewModel, content: list)
        titleBar.status = viewModel.header.status
        position = browser.model.position

        // The hint bar names actions in this order, as far as it has room.
        on(.clear, when: { browser.canClear && !viewModel.sidebar.model.isFocused }, perform: browser.clearPressed)
        viewModel.workspace.declareUrgentKeys(on: self)
        viewModel.sidebar.declareKeys(on: self) {
            onMovement(perform: browser.model.move)
            on(.open, when: { browser.hasTarget }, perform: viewModel.openPressed)
            on(.saveSearch, when: { browser.hasSearch }, perform: viewModel.saveSearchPressed)
            viewModel.actions.declareKeys(on: self, isWritable: { viewModel.isWritable })
            on(.new, hintedWhen: { viewModel.canAdd }, perform: viewModel.newPressed)
            on(.newInForm, perform: viewModel.newInFormPressed)
            viewModel.fields.declareKeys(on: self)
            addOutlineActions(viewModel.outline)
            browser.declareKeys(on: self)
            viewModel.actions.common.declareKeys(on: self)
        }
        viewModel.preview.declareKeys(on: self, pager: list.previewPager)
        viewModel.undo.declareKeys(on: self)
        on(.sync, perform: viewModel.workspace.syncPressed)
        viewModel.workspace.declareKeys(on: self, tabs: viewModel.header.tabs)
    }

    private func addOutlineActions(_ outline: OutlineActions) {
        on(.sortTodos, perform: outline.sortPressed)
        let hasTarget: @MainActor () -> Bool = { outline.hasTarget }
        onlyWhile(hasTarget) {
            on(.foldSubtasks, perform: outline.foldPressed)
            on(.indent, perform: outline.indentPressed)
            on(.outdent, perform: outline.outdentPressed)
            on(.raise, perform: outline.raisePressed)
            on(.lower, perform: outline.lowerPressed)
        }
    }
}
