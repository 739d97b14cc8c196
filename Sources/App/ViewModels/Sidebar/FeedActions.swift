import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What can be done to the feed, the folder or the saved search that the sidebar of Posts is on.
@MainActor
public final class FeedActions {
    public typealias Needs = HasFeeds & HasPlaces & HasWorkspace & HasSyncScheduler

    private let sidebar: Sidebar
    private weak var host: (any SidebarHost)?
    private let needs: any Needs

    init(sidebar: Sidebar, host: any SidebarHost, needs: any Needs) {
        self.sidebar = sidebar
        self.host = host
        self.needs = needs
    }

    public var isOnFeed: Bool { sidebar.selectedFeed != nil }
    public var isOnFolder: Bool { folder != nil }

    /// A feed that is followed from within a folder goes there.
    public func followPressed() { host?.go(.follow(folder: folder ?? sidebar.selectedFeed?.settings.folder)) }

    public func editPressed() {
        if let feed = sidebar.selectedFeed { host?.go(.editFeed(feed)) }
    }

    public func reloadPressed() {
        guard let host, let feed = sidebar.selectedFeed else { return }
        guard feed.isActive else { return host.showStatus(feed.stateReason) }
        host.run(isBrief: true) { [needs] in
            try await needs.feeds.markAsDue(feed)
            needs.syncScheduler.fetchDueFeeds()
        }
    }

    public func unfollowPressed() {
        guard let host, let feed = sidebar.selectedFeed else { return }
        host.run(isBrief: true) { [needs] in
            let answer = await host.choose(
                title: "Unfollow \(feed.title.quoted)?",
                message: "Its articles are removed for good, but for those that have a star or a to-do.",
                buttons: [.cancel, Alert.Button("Unfollow", role: .destructive)])
            guard answer.role == .destructive else { return }
            let (kept, notice) = try await needs.feeds.unfollow(feed)
            host.showStatus(feed.remarkOnUnfollowing(keeping: kept))
            if let notice { host.present(Alert(title: "Unfollowed", message: notice)) }
        }
    }

    public func renameFolderPressed() {
        guard let folder else { return }
        let prompt = InlinePrompt(label: "Folder", text: folder, placeholder: "empty takes its feeds out")
        prompt.onSubmit = { [weak self] in self?.rename(folder, to: $0.trimmed) }
        host?.present(prompt)
    }

    public func mutePressed() {
        guard let host, var search = sidebar.selectedSearch else { return }
        search.mutes.toggle()
        host.run(isBrief: true) { [needs, sidebar, search] in
            try await needs.places.save(search)
            sidebar.go(to: .search(search.name))
            host.showStatus(
                search.mutes ? "The articles that it finds now show only here." : "Its articles show everywhere again.")
        }
    }

    private var folder: String? {
        if case .posts(.folder(let name), _) = sidebar.model.selection { name } else { nil }
    }

    private func rename(_ folder: String, to name: String) {
        host?.run(isBrief: true) { [needs, sidebar] in
            try await needs.feeds.renameFolder(folder, to: name, in: needs.workspace.scope.value.loggedIn)
            sidebar.go(to: .posts(.folder(name)))
        }
    }
}
