import PosternModel
import PosternPresentation
import PosternStore

public final class PostsViewModel: ListViewModel<PostRow> {
    public init(list: ItemList<PostRow>, needs: any Needs) {
        super.init(section: .posts, list: list, needs: needs)
    }

    public func line(for row: PostRow) -> PostLine {
        PostLine(row: row, dates: DateWording(clock: needs.clock))
    }

    override func reload() {
        emptyText = canSync ? "No posts yet. Press r to sync." : "No posts yet. Bring some in with: postern import FILE"
        list.show(.posts(in: workspace.scope), from: workspace.store)
    }
}
