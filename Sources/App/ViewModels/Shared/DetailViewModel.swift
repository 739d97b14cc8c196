import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

/// One item, kept up to date while it is on screen.
public class DetailViewModel<Content: ItemContent>: ViewModel {
    public typealias Needs = HasWorkspace & HasClock

    @Observed public private(set) var paragraphs: [Paragraph] = []
    /// The name of the item's account.
    @Observed public private(set) var place: String = ""

    public let id: ItemID
    let needs: any Needs
    var workspace: Workspace { needs.workspace }
    /// Nil once the item has gone.
    private(set) var item: Item<Content>?

    init(id: ItemID, title: String, needs: any Needs) {
        self.id = id
        self.needs = needs
        super.init(title: title)
        workspace.$state.observe { [weak self] _ in self?.reload() }.store(in: subscriptions)
    }

    /// Lays the item out. Each subclass says how.
    func page(for item: Item<Content>, reader: Reader) throws -> [Paragraph] { [] }

    func change(_ edit: @escaping @Sendable (inout Content) -> Void) {
        run { [workspace, id] in try await workspace.write { try $0.change(Content.self, id, edit) } }
    }

    private func reload() {
        attempt {
            (item, paragraphs) = try workspace.store.read { reader in
                guard let item = try reader.item(Content.self, id, in: workspace.scope) else {
                    return (nil, [Paragraph("This \(Content.kind.noun) has been deleted or moved.", .secondary)])
                }
                return (item, try page(for: item, reader: reader))
            }
            place = item.flatMap { workspace.account($0.account)?.name } ?? ""
        }
    }
}
