import PosternFiles
import PosternJSON
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

extension Command {
    static let posts: Command = Command(
        name: "posts", options: [.search, .limit, .count, .json], summary: "List posts, newest first",
        example: "posts --limit 10"
    ) { call in
        let dates = try call.dates
        let posts = try call.services.posts
        try call.printItems(
            of: { posts.listing(in: $0) },
            line: { post in
                let details = [
                    post.author, post.date.map(dates.full), post.status == .published ? nil : post.status.rawValue,
                    post.isPending ? "not sent yet" : nil,
                ]
                return post.title + details.parenthesised
            },
            json: { post, account, _ in JSONValue(post, account: account) })
    }

    static let showPost: Command = Command(
        name: "posts show", arguments: ["ID"], summary: "Print a post as readable text", example: "posts show 12"
    ) { call in
        let post = try call.namedPost().first
        let detail = try call.services.posts.detail(of: post.id, in: [post.account]).readNow()
        let page = try detail.map(PostLayout(dates: call.dates).page) ?? Page(missing: .post)
        for paragraph in page.paragraphs { try call.console.print(paragraph.plainText) }
    }
}

extension [String?] {
    /// The details that there are, as they follow a title in a list.
    var parenthesised: String {
        let details = compactMap { $0 }
        return details.isEmpty ? "" : "  (\(details.joined(separator: ", ")))"
    }
}
