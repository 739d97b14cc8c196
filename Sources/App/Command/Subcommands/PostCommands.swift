import PosternFiles
import PosternJSON
import PosternMarkup
import PosternModel
import PosternPlatform
import PosternPresentation
import PosternServices
import PosternText
import PosternWording

extension Option {
    fileprivate static let pages: Option = Option("pages", "List the pages instead")
    fileprivate static let muted: Option = Option("muted", "List the muted articles instead")
}

extension Command {
    static let posts: Command = Command(
        name: "posts", options: [.search, .limit, .count, .json, .pages, .muted], summary: "List posts, newest first",
        example: "posts --limit 10"
    ) { call in
        let dates = try call.dates
        let posts = try call.services.posts
        let sources = try posts.sources(in: call.accounts()).readNow()
        let filter: PostFilter = call.arguments.has(.pages) ? .pages : call.arguments.has(.muted) ? .muted : .all
        try call.printItems(
            of: { posts.listing(filter, in: $0) },
            line: { post in
                let details = [
                    post.feed == nil ? nil : sources.name(of: post), post.author, post.date.map(dates.full),
                    post.status == .published ? nil : post.status.rawValue,
                    post.isPending ? "not sent yet" : nil,
                ]
                return post.title + details.parenthesised
            },
            json: { post, account, _ in JSONValue(post, account: account, source: sources.name(of: post)) })
    }

    static let showPost: Command = Command(
        name: "posts show", arguments: ["ID"], options: [.asMarkdown], summary: "Print a post as readable text",
        example: "posts show 12"
    ) { call in
        let post = try call.namedPost().first
        if call.arguments.has(.asMarkdown) {
            let markdown = EditableBody(post.body, format: post.format).markdown
            return try call.console.print(markdown: markdown)
        }
        let detail = try call.services.posts.detail(of: post.id, in: [post.account]).readNow()
        let page = try detail.map(PostLayout(dates: call.dates).page) ?? Page(missing: .post)
        for paragraph in page.paragraphs { try call.console.print(paragraph.plainText) }
    }

    static let listMedia: Command = Command(
        name: "posts media", options: [.json], summary: "Fetch and list the pictures in the site's media library",
        example: "posts media --account sam@blog.example"
    ) { call in
        let accounts = try call.requireAccounts()
        let account = try accounts.first(where: \.capabilities.hasMediaLibrary) ?? accounts.destination(for: .post)
        try await call.services.media.fetchLibrary(of: account)
        let items = try call.services.media.library(of: account).readNow()
        try call.printList(
            line: { "\($0.address)\t\($0.title)" },
            json: { (item: MediaItem) in
                [
                    "id": JSONValue(id: item.id), "url": .string(item.address), "title": .string(item.title),
                    "description": .string(item.description),
                ]
            }, forEach: items.forEach)
    }
}

extension Option {
    fileprivate static let asMarkdown: Option = Option("markdown", "Print only its text, as Markdown to edit")
}

extension Console {
    /// A file gets every byte, so that the text can be handed back unchanged. Anything else may lead to a terminal, and
    /// gets each control code as the entity that Markdown reads as the same.
    fileprivate func print(markdown: String) throws {
        var status = stat()
        if fstat(STDOUT_FILENO, &status) == 0, status.st_mode & S_IFMT == S_IFREG { return try write(markdown) }
        let pieces = markdown.map { character -> String in
            guard !["\n", "\r\n", "\t"].contains(character) else { return String(character) }
            return character.unicodeScalars.map { $0.isTerminalControl ? "&#\($0.value);" : String($0) }.joined()
        }
        let needsLineEnd = isatty(STDOUT_FILENO) == 1 && markdown.last?.isNewline == false
        try write(pieces.joined() + (needsLineEnd ? "\n" : ""))
    }
}

extension [String?] {
    /// The details that there are, as they follow a title in a list.
    var parenthesised: String {
        let details = compactMap { $0 }
        return details.isEmpty ? "" : "  (\(details.joined(separator: ", ")))"
    }
}
