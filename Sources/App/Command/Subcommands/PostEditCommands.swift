import PosternModel
import PosternServices
import PosternWording

extension Option {
    static let bodyFile: Option = Option(
        "body-file", "FILE", "Take the text from FILE, or from standard input for -")
    fileprivate static let at: Option = Option("at", "WHEN", "Its date; one still to come schedules it")
}

extension Command {
    static let addPost: Command = Command(
        name: "posts add", options: Option.ofPost, summary: "Write a draft, and print its id",
        example: "posts add --title 'A walk' --body-file walk.md"
    ) { call in
        if !call.arguments.has(.bodyFile) { _ = try call.arguments.require(.title) }
        let change = try PostChange(call)
        let account = try call.requireAccounts().destination(for: .post)
        let blank = try call.services.posts.newPost(by: account, type: call.arguments.has(.page) ? .page : .post)
        let post = try change.applied(to: blank, in: account, isNew: true)
        if post.title.isEmpty { _ = try call.arguments.require(.title) }

        let saved = try await call.services.posts.edits.add(post, to: account, picturesIn: change.pictureFolder)
        try call.console.print(saved.id.description)
        try call.report(saved, in: account)
    }

    static let editPost: Command = Command(
        name: "posts edit", arguments: ["ID"], options: Option.ofPostEdit, summary: "Change a post",
        example: "posts edit 12 --title 'A long walk'"
    ) { call in
        let change = try PostChange(call)
        try call.requireSomethingToChange()
        let selection = try call.namedPost()
        try selection.checkWritable()
        let account = selection.firstAccount
        let post = try change.applied(to: selection.first.content, in: account, isNew: false)
        let saved = try await call.services.posts.edits.edit(
            selection.first, to: post, in: account, picturesIn: change.pictureFolder)
        try call.report(saved, in: account)
    }

    static let publishPost: Command = Command(
        name: "posts publish", arguments: ["ID"], options: [.at], summary: "Publish or schedule a post",
        example: "posts publish 12 --at 'friday 9am'"
    ) { call in
        let post = try call.namedPost()
        let date = try call.dateChange(.at).value?.date(in: call.dates.zone)
        let status = try await call.services.posts.publishing.publish(
            Publication(post), dated: date.map { .given($0) } ?? .now)
        try call.reportUnsentEdits(in: post.firstAccount)
        call.console.say("Post \(post.first.id) is \(status == .pending ? "pending review" : status.rawValue).")
        if let warning = try await call.services.posts.publishing.brokenLinks(in: Publication(post)).fetch().warning {
            call.console.say(warning)
        }
    }

    static let unpublishPost: Command = Command(
        name: "posts unpublish", arguments: ["ID"], summary: "Take a post offline, and make it a draft again",
        example: "posts unpublish 12"
    ) { call in
        let post = try call.namedPost()
        try await call.report(call.services.posts.publishing.unpublish(post), in: post.firstAccount)
        let goesOffline = post.publicSite != nil
        call.console.say("Post \(post.first.id) is a draft\(goesOffline ? ", and goes offline at the next sync" : "").")
    }

    static let removePost: Command = Command(
        name: "posts rm", arguments: ["ID"], summary: "Delete a post", example: "posts rm 12"
    ) { call in
        let post = try call.namedPost()
        try await call.services.posts.items.delete(post)
        try call.reportUnsentEdits(in: post.firstAccount)
    }
}
