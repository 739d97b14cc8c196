import PosternModel
import PosternServices

extension Command {
    static let readPosts: Command = marking(.read, verb: "read", summary: "Mark posts as read")
    static let unreadPosts: Command = marking(.unread, verb: "unread", summary: "Mark posts as unread")
    static let starPosts: Command = marking(.starred, verb: "star", summary: "Star posts")
    static let unstarPosts: Command = marking(.unstarred, verb: "unstar", summary: "Take the stars from posts")

    private static func marking(_ mark: PostMark, verb: String, summary: String) -> Command {
        Command(name: "posts \(verb)", arguments: ["ID..."], summary: summary, example: "posts \(verb) 12 13") { call in
            let posts = try call.services.posts
            let references = call.arguments.positionals.map { ItemReference($0) }
            let named = try posts.items.require(references, in: call.requireAccounts())
            try await posts.marks.mark(named, as: mark)
        }
    }
}
