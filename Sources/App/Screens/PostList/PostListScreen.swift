import PosternKit
import PosternViewModels
import PosternWording

/// A row for each post, with a preview beside the list in a wide window.
final class PostListScreen: Screen {
    init(_ viewModel: PostListViewModel) {
        let browser = viewModel.browser
        let list = ItemListView(browser, preview: viewModel.preview) { row in
            let line = viewModel.line(for: row)
            return StandardRow(line).withIcon(line).withColumns(line)
        }
        super.init(viewModel: viewModel, content: list)
        titleBar.status = viewModel.header.status
        position = browser.model.position

        // The hint bar names actions in this order, as far as it has room.
        on(.clear, when: { browser.canClear }, perform: browser.clearPressed)
        addUrgentActions(viewModel.workspace)
        onMovement(perform: browser.model.move)
        on(.open, when: { browser.hasTarget }, perform: viewModel.openPressed)
        on(.nextUnread, when: { browser.hasTarget }, perform: viewModel.nextUnreadPressed)
        addPostActions(viewModel.actions)
        if viewModel.author == nil {
            on(.new, hintedWhen: { viewModel.canAdd }, perform: viewModel.newPressed)
            on(.sort, perform: viewModel.sortPressed)
        }
        addSearchAndMarks(browser)
        addItemActions(viewModel.actions.common)
        addUndo(viewModel.undo)
        on(.sync, perform: viewModel.workspace.syncPressed)
        if viewModel.author == nil { addTabs(viewModel.header.tabs, actions: viewModel.workspace) }
    }
}
