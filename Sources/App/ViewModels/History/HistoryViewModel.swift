import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// A version in the list of an item's history.
public enum HistoryEntry: Equatable, Sendable {
    /// One that is saved on this computer, by its number.
    case version(Int)
    /// One that the site has kept, by its place among those.
    case revision(Int)
}

/// Each saved version of a post or a to-do, shown as its difference from the one before.
public final class HistoryViewModel<Content: ItemContent>: ViewModel {
    public typealias Needs = UndoActions.Needs & HasRevisions & HasWorkspace & HasClock & HasKeyMap

    public let list: ListModel<Line<HistoryEntry>> = ListModel()
    public let emptyText: String = "This \(Content.kind.noun) has been deleted or moved."
    /// Whether the selected version is shown whole, rather than as a difference.
    public private(set) var showsWholeText: Bool = false
    public private(set) lazy var detail: DetailPane = DetailPane(host: self)
    public private(set) lazy var undo: UndoActions = UndoActions(host: self, needs: needs)

    private let id: ItemID
    private let items: ItemService<Content>
    private let needs: any Needs
    private var overview: HistoryService<Content>.Overview?
    /// The newest first. There are none until they are asked for.
    private var revisions: [Revision] = []
    private var observation: Subscription?

    public init(id: ItemID, items: ItemService<Content>, needs: any Needs) {
        self.id = id
        self.items = items
        self.needs = needs
        super.init(title: "History")

        needs.workspace.scope.map(\.loggedIn).observe { [weak self] in self?.observeOverview(in: $0) }.store(
            in: subscriptions)
        list.selectedRow.map { $0?.value }.observeChanges { [weak self] _ in self?.showSelection() }.store(
            in: subscriptions)
    }

    public var hasSelection: Bool { list.selection != nil }
    public var hasRevisions: Bool { overview?.hasRevisions == true }

    /// False on the version that the item has now.
    public var canRestore: Bool {
        guard let entry = list.selection?.value, let current = overview?.versions.first else { return false }
        return entry != .version(current.number)
    }

    public func wholeTextPressed() {
        showsWholeText.toggle()
        showSelection()
    }

    public func restorePressed() {
        guard let entry = list.selection?.value else { return }
        run(isBrief: true) { [self] in
            let selection = items.selection(of: [id], in: needs.workspace.state.loggedInAccounts)
            guard let item = try await selection.fetch(), let text = try await pair(endingAt: entry).fetch()?.text
            else {
                return
            }
            try item.checkWritable()
            guard await confirm("Restore", "this version of \(item.subject)", on: item.publicSite) else { return }
            try await items.history.restore(text, to: item)
            list.move(.start)
            showStatus(needs.keyMap.undoable("Restored, as a new version."))
        }
    }

    public func fetchRevisionsPressed() {
        guard let overview else { return }
        run("Fetching the site's revisions", failureTitle: "Could not fetch the revisions") { [self] in
            revisions = try await needs.revisions.revisions(ofPost: overview.item.remoteID, in: overview.account)
            showLines()
            if let newest = revisions.first { list.select(Self.rowID(of: newest)) }
            showStatus("\(overview.account.site ?? "The site") has \(revisions.count.counting("revision")).")
        }
    }

    public override func close() {
        super.close()
        observation = nil
    }

    private func observeOverview(in accounts: [AccountID]) {
        observation = observe(items.history.overview(of: id, in: accounts)) { [weak self] overview in
            self?.overview = overview
            self?.title = overview.map { "History of \($0.item.content.label.quoted)" } ?? "History"
            self?.showLines()
        }
    }

    private func showLines() {
        guard let overview else { return list.show([]) }
        let dates = DateWording(clock: needs.clock)
        func line(_ entry: HistoryEntry, id: String, name: String, title: String, source: String, date: String)
            -> Line<HistoryEntry>
        {
            let columns = [Column(source, width: 16), Column(date, width: 17, alignment: .trailing, priority: 1)]
            return Line(id: id, icon: name, text: title.orUntitled, columns: columns, value: entry)
        }

        let width = max(String(overview.versions.count).count, revisions.isEmpty ? 0 : "site".count)
        func padded(_ name: String) -> String { String(repeating: " ", count: width - name.count) + name + " " }
        let saved = overview.versions.map { version in
            line(
                .version(version.number), id: String(version.number), name: padded(String(version.number)),
                title: version.title,
                source: version.source, date: dates.full(version.date))
        }
        let onSite = revisions.enumerated().map { index, revision in
            line(
                .revision(index), id: Self.rowID(of: revision), name: padded("site"), title: revision.title,
                source: revision.author ?? "", date: revision.date.map(dates.full) ?? "")
        }
        list.show(saved + onSite)
    }

    private func showSelection() {
        guard let entry = list.selection?.value else { return detail.show([]) }
        detail.show(item: pair(endingAt: entry)) { [showsWholeText] pair in
            showsWholeText
                ? DiffLayout.paragraphs(ofWhole: pair.text) : DiffLayout.paragraphs(of: pair.text, after: pair.earlier)
        }
    }

    private func pair(endingAt entry: HistoryEntry) -> Query<HistoryService<Content>.VersionPair?> {
        switch entry {
        case .version(let number):
            items.history.pair(endingAt: number, of: id, in: needs.workspace.scope.value.loggedIn)
        case .revision(let index): items.history.pair(endingAtFirstOf: revisions.dropFirst(index))
        }
    }

    private static func rowID(of revision: Revision) -> String { "site \(revision.id)" }
}
