import PosternModel
import PosternPresentation
import PosternServices
import PosternSystem
import PosternWording

/// What is done with a post that one reads rather than writes: fetching, opening, playing and quoting it.
@MainActor
public final class ArticleActions {
    public typealias Needs = HasArticles & HasPosts & HasWorkspace & HasKeyMap & HasDesktop & HasTerminalLender
        & HasPlayer

    private let common: ItemActions<PostContent>
    private let needs: any Needs

    init(common: ItemActions<PostContent>, needs: any Needs) {
        self.common = common
        self.needs = needs
    }

    public var hasTarget: Bool { common.hasTarget }

    public func fullTextPressed() {
        common.withSelection { [needs] selection, host in
            host.run(Activity("Fetching the full text"), failureTitle: "The full text cannot be had") { [weak host] in
                var taken = 0
                for id in selection.ids {
                    let accounts = needs.workspace.scope.value.loggedIn
                    guard let post = try await needs.posts.items.item(id, in: accounts).fetch() else { continue }
                    if try await needs.articles.fetchFullText(of: post) { taken += 1 }
                }
                host?.showStatus(
                    taken == 0
                        ? "The page has no more text than this." : "Kept the full text of \(taken.counting("article"))."
                )
            }
        }
    }

    public func openInBrowserPressed() {
        common.withSelection { [needs] selection, host in
            guard selection.count == 1 else { return host.showStatus("Only one can be opened at a time.") }
            guard let link = selection.first.link else { return host.showStatus("This post has no address.") }
            try needs.desktop.open(link)
            try await needs.posts.marks.markAsReadOnOpening(selection.first.id)
            host.showStatus("Opening \(link)")
        }
    }

    /// An episode with nothing beside it but its cover plays at once.
    public func playPressed() {
        common.withSelection { [self] selection, host in
            let files = selection.first.enclosures
            guard !files.isEmpty else { return host.showStatus("This post comes with no audio or video.") }
            let media = files.filter { !$0.isImage }
            if media.count == 1 { return play(media[0]) }
            let options = files.map { file in
                Choices.Option(title: file.url, detail: file.kindWord) { [weak self] in self?.play(file) }
            }
            host.choices.offer(
                "Play", options: options, selectedIndex: files.firstIndex { !$0.isImage } ?? 0)
        }
    }

    public func quotePressed() {
        common.withSelection { [needs] selection, host in
            let workspace = needs.workspace.state
            guard workspace.loggedInAccounts.contains(where: { $0.accepts(.post) }) else {
                let key = needs.keyMap.name(of: .showAccounts)
                return host.showStatus("A draft needs an account to write in. Press \(key) on Posts to add one.")
            }
            let account = try workspace.destination(for: .post)
            let source = try await needs.posts.sources(in: [selection.firstAccount]).fetch().name(of: selection.first)
            var post = needs.posts.newPost(by: account)
            post.title = selection.first.title
            post.body = selection.first.content.quotation(from: source)
            host.openEditor(EditorRequest(draft: Draft(of: post, in: account.id)))
        }
    }

    private func play(_ file: Enclosure) {
        guard let host = common.host else { return }
        host.run(failureTitle: "It cannot be played") { [needs, weak host] in
            guard let player = needs.player, !file.isImage else {
                try needs.desktop.open(file.url)
                let advice = needs.player == nil ? " To use a player, put player: \"mpv\" in config.json5." : ""
                host?.showStatus("Opening it in the browser.\(advice)")
                return
            }
            try await needs.terminalLender.lendTerminal { try await needs.desktop.play(file.url, with: player) }
        }
    }
}
