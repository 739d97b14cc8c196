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
        viewModel.workspace.declareUrgentKeys(on: self)
        if let sidebar = viewModel.sidebar {
            viewModel.feeds?.declareKeys(on: self, in: sidebar)
            sidebar.declareKeys(on: self) { declareListKeys(of: viewModel) }
        } else {
            declareListKeys(of: viewModel)
        }
        let showsList: @MainActor () -> Bool = { browser.hasTarget && viewModel.sidebar?.peek.isShown != true }
        on(.markAllRead, when: showsList, perform: viewModel.markAllReadPressed)
        if isTab { on(.sort, perform: viewModel.sortPressed) }
        viewModel.preview.declareKeys(on: self, pager: list.previewPager)
        viewModel.undo.declareKeys(on: self)
        on(.sync, perform: viewModel.workspace.syncPressed)
        if isTab { viewModel.workspace.declareKeys(on: self, tabs: viewModel.header.tabs) }
    }

    private func declareListKeys(of viewModel: PostListViewModel) {
        let browser = viewModel.browser
        let isTab = viewModel.author == nil
        onMovement(perform: browser.model.move)
        on(.open, when: { browser.hasTarget }, perform: viewModel.openPressed)
        on(.saveSearch, when: { isTab && browser.hasSearch }, perform: viewModel.saveSearchPressed)
        on(.nextUnread, when: { browser.hasTarget }, perform: viewModel.nextUnreadPressed)
        viewModel.actions.declareKeys(on: self)
        viewModel.articles.declareKeys(on: self)
        if isTab { on(.new, hintedWhen: { viewModel.canAdd }, perform: viewModel.newPressed) }
        browser.declareKeys(on: self)
        viewModel.actions.common.declareKeys(on: self)
    }
}
