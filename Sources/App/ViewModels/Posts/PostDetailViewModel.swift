import PosternModel
import PosternPresentation
import PosternStore

public final class PostDetailViewModel: DetailViewModel<PostContent> {
    public init(id: ItemID, needs: any Needs) {
        super.init(id: id, title: "Post", needs: needs)
        if item?.isUnread == true { change { $0.isUnread = false } }
    }

    override func page(for post: Post, reader: Reader) throws -> [Paragraph] {
        PostPage(post: post, comments: try reader.comments(on: post), dates: DateWording(clock: needs.clock)).paragraphs
    }
}
