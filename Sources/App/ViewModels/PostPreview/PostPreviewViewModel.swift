import PosternBindings
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// A post that has not been saved, as it will be read.
public final class PostPreviewViewModel: ViewModel, Routing {
    public enum Route: Equatable {
        case close
    }

    public let routes: Routes<Route> = Routes()
    @Observed public private(set) var paragraphs: [Paragraph] = []

    public init(_ post: PostContent) {
        super.init(title: "Preview")
        let frameDelay = delayNextFrame()
        run(isBrief: true) { [weak self] in
            let paragraphs = await Self.layOut(post)
            self?.paragraphs = paragraphs
            frameDelay.cancel()
        }
    }

    public func donePressed() { routes.send(.close) }

    /// Off the main actor, since a long post takes a while.
    private nonisolated static func layOut(_ post: PostContent) async -> [Paragraph] {
        var layout = DocumentLayout()
        let body = layout.paragraphs(of: Document(source: post.body, format: post.format, base: post.link))
        let heading =
            [Paragraph(post.title.orUntitled, .heading)]
            + Paragraph.byline(post.categories + post.tags.map { "#\($0)" })
        return heading + [.blank] + body + layout.linkList
    }
}
