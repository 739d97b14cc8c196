import PosternKit
import PosternViewModels
import PosternWording

extension Screen {
    /// Declares what the keys do while the sidebar's cursor is on a feed, a folder or a saved search.
    func addFeedActions(_ feeds: FeedActions, in sidebar: Sidebar) {
        let isInSidebar: @MainActor () -> Bool = { sidebar.model.isFocused }
        onlyWhile(isInSidebar) {
            on(.edit.hinted("edit"), when: { feeds.isOnFeed }, perform: feeds.editPressed)
            on(.edit.hinted("rename"), when: { feeds.isOnFolder }, perform: feeds.renameFolderPressed)
            on(.delete.hinted("unfollow"), when: { feeds.isOnFeed }, perform: feeds.unfollowPressed)
            on(.new.hinted(nil), when: { feeds.isOnFeed || feeds.isOnFolder }, perform: feeds.followPressed)
            on(.mute, when: { sidebar.selectedSearch != nil }, perform: feeds.mutePressed)
        }
        on(.reloadFeed, when: { feeds.isOnFeed }, perform: feeds.reloadPressed)
        on(.follow, hintedWhen: isInSidebar, perform: feeds.followPressed)
    }

    func addArticleActions(
        _ articles: ArticleActions, hintsFullTextWhen isSummary: @escaping @MainActor () -> Bool = { false },
        hintsPlayWhen isPlayable: @escaping @MainActor () -> Bool = { false }
    ) {
        let hasTarget: @MainActor () -> Bool = { articles.hasTarget }
        on(.play.hinted("play"), when: hasTarget, hintedWhen: isPlayable, perform: articles.playPressed)
        on(.fullText.hinted("full text"), when: hasTarget, hintedWhen: isSummary, perform: articles.fullTextPressed)
        on(.openInBrowser, when: hasTarget, perform: articles.openInBrowserPressed)
        on(.quote, when: hasTarget, perform: articles.quotePressed)
    }
}
