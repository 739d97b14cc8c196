import PosternKit
import PosternViewModels
import PosternWording

/// A row for each post, between the sidebar and a preview where there is room.
final class PostListScreen: Screen {
    init(_ viewModel: PostListViewModel) {
        let browser = viewModel.browser
        let list = ItemListView(browser, sidebar: viewModel.sidebar, preview: viewModel.preview) { row in
            let line = viewModel.line(for: row)
            return StandardRow(line).withIcon(line).withColumns(line)
        }
        super.init(viewModel: viewModel, content: list)
        titleBar.status = viewModel.header.status
        position = browser.model.position

        // The hint bar names actions in this order, as far as it has room.
        let isTab = viewModel.author == nil
        on(
            .clear, when: { browser.canClear && viewModel.sidebar?.model.isFocused != true },
            perform: browser.clearPressed)
        addUrgentActions(viewModel.workspace)
        if let sidebar = viewModel.sidebar, let feeds = viewModel.feeds { addFeedActions(feeds, in: sidebar) }
        addSidebar(viewModel.sidebar) {
            onMovement(perform: browser.model.move)
            on(.open, when: { browser.hasTarget }, perform: viewModel.openPressed)
            on(.saveSearch, when: { isTab && browser.hasSearch }, perform: viewModel.saveSearchPressed)
            on(.nextUnread, when: { browser.hasTarget }, perform: viewModel.nextUnreadPressed)
            addPostActions(viewModel.actions)
            addArticleActions(viewModel.articles)
            if isTab { on(.new, hintedWhen: { viewModel.canAdd }, perform: viewModel.newPressed) }
            addSearchAndMarks(browser)
            addItemActions(viewModel.actions.common)
        }
        let showsList: @MainActor () -> Bool = { browser.hasTarget && viewModel.sidebar?.peek.isShown != true }
        on(.markAllRead, when: showsList, perform: viewModel.markAllReadPressed)
        if isTab { on(.sort, perform: viewModel.sortPressed) }
        addPreview(viewModel.preview, pager: list.previewPager)
        addUndo(viewModel.undo)
        on(.sync, perform: viewModel.workspace.syncPressed)
        if isTab { addTabs(viewModel.header.tabs, actions: viewModel.workspace) }
    }
}
