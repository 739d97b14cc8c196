import PosternModel
import PosternServices
import PosternText
import PosternWording

extension Option {
    static let bodyFile: Option = Option(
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
        let account = try call.requireAccounts().destination(for: .post)
        var post = try call.services.posts.newPost(by: account)
        edit(&post)

        let saved = try await call.services.posts.items.add(post, to: account)
        try call.console.print(saved.id.description)
        try call.report(saved, in: account)
    }

    static let editPost: Command = Command(
        name: "posts edit", arguments: ["ID"], options: [.title, .bodyFile, .encoding, .markup],
        summary: "Change a post",
        example: "posts edit 12 --title 'A long walk'"
    ) { call in
        let edit = try call.postEdit()
        try call.requireSomethingToChange()
        let post = try call.namedPost()
        try await call.report(call.services.posts.items.edit(post.first, edit), in: post.firstAccount)
    }

    static let publishPost: Command = Command(
        name: "posts publish", arguments: ["ID"], options: [.at], summary: "Publish or schedule a post",
        example: "posts publish 12 --at 'friday 9am'"
    ) { call in
        let post = try call.namedPost()
        let date = try call.dateChange(.at).value?.date(in: call.dates.zone)
        let status = try await call.services.posts.publish(Publication(post), dated: date.map { .given($0) } ?? .now)
        try call.reportUnsentEdits(in: post.firstAccount)
        call.console.say("Post \(post.first.id) is \(status == .pending ? "pending review" : status.rawValue).")
    }

    static let removePost: Command = Command(
        name: "posts rm", arguments: ["ID"], summary: "Delete a post", example: "posts rm 12"
    ) { call in
        let post = try call.namedPost()
        try await call.services.posts.items.delete(post)
        try call.reportUnsentEdits(in: post.firstAccount)
    }
}

extension Invocation {
    fileprivate func postEdit() throws -> @Sendable (inout PostContent) -> Void {
        let title = arguments[.title]
        let format: TextFormat? = arguments.choice(.markup)
        let body = try bodyFromFile()
        return { post in
            post.title = title ?? post.title
            post.format = format ?? post.format
            post.body = body ?? post.body
        }
    }
}
