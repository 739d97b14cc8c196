import FoundationEssentials
import PosternModel

/// Posts that are about to be published.
public struct Publication: Sendable {
    /// Which date a post gets.
    public enum Dating: Equatable, Sendable {
        /// The present time, unless the post's own date is still to come.
        case now
        /// Its own date, even one that has passed.
        case own
        /// This date. It is the only dating that changes a post which is published already.
        case given(Date)

        /// Nil if the post is to be left as it is.
        func date(of post: PostSummary, now: Date) -> Date? {
            switch self {
            case .given(let date): date
            case _ where post.status == .published: nil
            case .now: max(post.date ?? now, now)
            case .own: post.date ?? now
            }
        }
    }

    public let posts: Selection<PostContent>

    public init(_ posts: Selection<PostContent>) {
        self.posts = posts
    }

    /// The sites that will show them; nil if they all stay on this computer.
    public var site: String? { servers.sites }

    /// Whether the person may publish on none of those sites, so that the posts go to an editor.
    public var needsReview: Bool { !servers.contains { $0.capabilities.postStatuses.contains(.published) } }

    private var servers: [Account] { posts.accounts.filter { $0.syncs(.post) } }
}
