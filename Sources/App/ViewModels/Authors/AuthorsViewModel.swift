import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices

/// The people who write in the visible accounts.
public final class AuthorsViewModel: ViewModel, Routing {
    public typealias Needs = HasPosts & HasWorkspace

    public enum Route: Equatable {
        case posts(by: AccountAuthor)
    }

    public let routes: Routes<Route> = Routes()
    public let list: ListModel<Line<AccountAuthor>> = ListModel()
    public let emptyText: String = "No authors yet. They come with a sync or an import."

    private var observation: Subscription?

    public init(needs: any Needs) {
        super.init(title: "Authors")
        needs.workspace.scope.map(\.visible).observe { [weak self, list] accounts in
            let authors = needs.posts.authors(in: accounts)
            self?.observation = self?.observe(authors, as: { $0.map(Self.line) }, onChange: list.show)
        }.store(in: subscriptions)
    }

    public var hasSelection: Bool { list.selection != nil }

    public func openPressed() {
        if let line = list.selection { routes.send(.posts(by: line.value)) }
    }

    public override func close() {
        super.close()
        observation = nil
    }

    private nonisolated static func line(for entry: AccountAuthor) -> Line<AccountAuthor> {
        let columns = [
            Column(entry.author.email ?? entry.author.username ?? "", width: 26, priority: 1),
            Column(entry.account.name, width: 20),
        ]
        return Line(
            id: "\(entry.account.id.rawValue) \(entry.author.id)", text: entry.author.name, columns: columns,
            value: entry)
    }
}
