import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

/// The two lists that Postern opens on.
public enum Section: CaseIterable, Sendable {
    case posts, todos

    public var other: Section { self == .posts ? .todos : .posts }

    public var title: String { self == .posts ? "Posts" : "To-dos" }
}

/// What Posts and To-dos have in common.
public class ListViewModel<Row: ItemRow>: ViewModel {
    public typealias Needs = HasWorkspace & HasSyncMonitor & HasClock

    public let section: Section
    public let list: ItemList<Row>
    public let header: WorkspaceHeader
    /// What an empty list says.
    @Observed public internal(set) var emptyText: String = ""

    public var onItemSelected: (@MainActor (ItemID) -> Void)?
    public var onSectionChosen: (@MainActor (Section) -> Void)?

    let needs: any Needs
    var workspace: Workspace { needs.workspace }

    init(section: Section, list: ItemList<Row>, needs: any Needs) {
        self.section = section
        self.list = list
        self.needs = needs
        header = WorkspaceHeader(section: section, needs: needs)
        super.init(title: "Postern")
        workspace.$state.observe { [weak self] _ in self?.reload() }.store(in: subscriptions)
    }

    public var hasSelection: Bool { list.model.selection != nil }
    public var canSync: Bool { needs.syncMonitor.hasServers }

    public func openPressed() {
        if let row = list.model.selection { onItemSelected?(row.id) }
    }

    public func sectionChosen(_ chosen: Section) {
        if chosen != section { onSectionChosen?(chosen) }
    }

    /// The sync belongs to the app rather than to this screen, so it goes on if the screen goes.
    public func syncPressed() {
        let monitor = needs.syncMonitor
        guard let sync = monitor.start() else { return showStatus("Nothing to sync: no account has a server.") }
        run { [weak self] in
            await sync.value
            guard !Task.isCancelled, !monitor.problems.isEmpty else { return }
            let message = monitor.problems.map { "\($0.account.name): \($0.message)" }.joined(separator: "\n\n")
            self?.present(Alert(title: "Could not sync", message: message))
        }
    }

    /// Reads the list again. Each subclass says which listing that is.
    func reload() {}
}
