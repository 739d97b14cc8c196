import FoundationEssentials
import PosternEditing
import PosternModel
import PosternStore
import PosternText
import PosternViewModels

extension Option {
    fileprivate static let bodyFile: Option = Option(
        "body-file", "FILE", "Take the text from FILE, or from standard input for -")
    fileprivate static let markup: Option = Option(
        "format", "FORMAT", "The markup of the text", choices: TextFormat.allCases.map(\.rawValue))
    fileprivate static let at: Option = Option("at", "WHEN", "Its date; one still to come schedules it")
}

extension Command {
    static let addPost: Command = Command(
        name: "posts add", options: [.title, .bodyFile, .encoding, .markup], summary: "Write a draft, and print its id",
        example: "posts add --title 'A walk' --body-file walk.md"
    ) { call in
        _ = try call.arguments.require(.title)
        let edit = try call.postEdit()
        let account = try call.destination(for: .post)
        var post = PostContent.draft(by: account, at: try call.dates.now)
        edit(&post)
        try await call.add(post, to: account)
    }

    static let editPost: Command = Command(
        name: "posts edit", arguments: ["ID"], options: [.title, .bodyFile, .encoding, .markup],
        summary: "Change a post",
        example: "posts edit 12 --title 'A long walk'"
    ) { call in
        try await call.edit(PostContent.self, call.postEdit())
    }

    static let publishPost: Command = Command(
        name: "posts publish", arguments: ["ID"], options: [.at], summary: "Publish or schedule a post",
        example: "posts publish 12 --at 'friday 9am'"
    ) { call in
        let (post, dates) = (try call.item(PostContent.self), try call.dates)
        let given = try call.when(.at)??.date(in: dates.zone)
        let own = post.date.flatMap { post.status == .published || $0 > dates.now ? $0 : nil }
        let status = try await call.write(in: post.account) { try $0.publish(post, at: given ?? own ?? $0.now) }
        call.console.say("Post \(post.id) is \(status == .pending ? "pending review" : status.rawValue).")
    }

    static let removePost: Command = Command(
        name: "posts rm", arguments: ["ID"], summary: "Delete a post", example: "posts rm 12"
    ) { call in
        let post = try call.item(PostContent.self)
        try await call.write(in: post.account) { try $0.items.delete(PostContent.self, post.id) }
    }
}

extension Invocation {
    fileprivate func postEdit() throws -> @Sendable (inout PostContent) -> Void {
        let title = arguments[.title]
        let format: TextFormat? = arguments.choice(.markup)
        let file = try arguments[.bodyFile].map {
            try TextFile(path: $0 == "-" ? "/dev/stdin" : $0, encoding: arguments[.encoding])
        }
        let body = try file?.body()
        if let notice = file?.notice { console.say(notice) }
        return { post in
            post.title = title ?? post.title
            post.format = format ?? post.format
            post.body = body ?? post.body
        }
    }
}
