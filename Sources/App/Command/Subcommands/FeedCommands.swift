import PosternFiles
import PosternJSON
import PosternModel
import PosternServices
import PosternSync
import PosternWording

extension Option {
    fileprivate static let folder: Option = Option("folder", "NAME", "The folder to put it in; '' for none")
    fileprivate static let feedTitle: Option = Option("title", "T", "What to call it; '' for its own title")
    fileprivate static let address: Option = Option("url", "URL", "Its new address")
    fileprivate static let pause: Option = Option("pause", "Stop fetching it")
    fileprivate static let resume: Option = Option("resume", "Fetch it again, also if it was gone")
    fileprivate static let fullText: Option = Option(
        "full-text", "WHETHER", "Fetch the page of each new article", choices: ["yes", "no"])
    fileprivate static let feedUser: Option = Option("user", "U", "The user, if it wants a login; '' for none")

    fileprivate static let feedSettings: [Option] = [
        .folder, .feedTitle, .fullText, .feedUser, .passwordInput, .passwordCommand, .insecureStorage,
    ]
}

extension Command {
    static let feeds: Command = Command(
        name: "feeds", options: [.json], summary: "List the feeds that you follow", example: "feeds --json"
    ) { call in
        let statuses = try call.services.feeds.all(in: call.accounts().map(\.id)).readNow()
        try call.printList(
            line: { status in
                let feed = status.feed
                let details = [feed.settings.folder, "\(status.unread) unread", feed.url.description, feed.stateReason]
                return "\(feed.id)\t\(feed.title)\(details.parenthesised)"
            },
            json: { status in
                let feed = status.feed
                return JSONValue(
                    feed,
                    extras: [
                        JSONValue.Member("unread", JSONValue(status.unread)),
                        JSONValue.Member("error", JSONValue(feed.state.problem?.description)),
                        JSONValue.Member("state", JSONValue(feed.stateWord)),
                        JSONValue.Member("fetched", JSONValue(feed.state.fetched?.iso)),
                    ])
            }, forEach: statuses.forEach)
    }

    static let addFeed: Command = Command(
        name: "feeds add", arguments: ["URL"], options: Option.feedSettings,
        summary: "Follow a feed, or a site's feed; fetches it and prints its id",
        example: "feeds add blog.example --folder Friends"
    ) { call in
        let address = try asUsage { try FeedAddress(call.arguments.positionals[0]) }
        let login = try await call.feedLogin(in: address)
        let feeds = try call.services.feeds
        let found = try await call.choose(among: feeds.find(at: address.url, login: login))
        let followed = try await feeds.follow(found, login: login, for: address.url, edit: call.arguments.feedChanges)
        call.console.say(followed.summary)
        if let notice = followed.notice { call.console.say(notice) }
        try call.console.print(String(followed.feed.id))
    }

    static let editFeed: Command = Command(
        name: "feeds edit", arguments: ["ID"], options: [.address, .pause, .resume] + Option.feedSettings,
        summary: "Rename, move, pause or resume a feed", example: "feeds edit 3 --folder Food"
    ) { call in
        let arguments = call.arguments
        guard arguments.command.options.contains(where: arguments.has) else {
            throw UsageError("feeds edit needs something to change, such as --title or --folder.")
        }
        guard !arguments.has(.pause) || !arguments.has(.resume) else {
            throw UsageError("Give --pause or --resume, not both.")
        }
        let address = try arguments[.address].map { typed in try asUsage { try FeedAddress(typed) } }
        let feed = try call.namedFeed()
        let login = try await call.feedLogin(in: address, knownUser: feed.settings.user)
        let changes = arguments.feedChanges
        let notice = try await call.services.feeds.change(feed, login: login) { settings in
            settings.url = address?.url ?? settings.url
            changes(&settings)
        }
        if let notice { call.console.say(notice) }
    }

    static let removeFeed: Command = Command(
        name: "feeds rm", arguments: ["ID"], summary: "Unfollow a feed; articles with a star or a to-do stay",
        example: "feeds rm 3"
    ) { call in
        let feed = try call.namedFeed()
        let (kept, notice) = try await call.services.feeds.unfollow(feed)
        call.console.say(feed.remarkOnUnfollowing(keeping: kept))
        if let notice { call.console.say(notice) }
    }
}

extension Arguments {
    /// What the options say of a feed's settings.
    fileprivate var feedChanges: @Sendable (inout FeedSettings) -> Void {
        let name = self[.feedTitle]
        let folder = self[.folder]
        let fullText = self[.fullText]?.lowercased()
        let changesPause = has(.pause) || has(.resume)
        let isPaused = has(.pause)
        let dropsLogin = self[.feedUser] == ""
        return { settings in
            if let name { settings.name = name }
            if let folder { settings.folder = folder }
            if let fullText { settings.fetchesFullText = fullText == "yes" }
            if changesPause { settings.isPaused = isPaused }
            if dropsLogin { settings.user = nil }
        }
    }
}

extension Invocation {
    fileprivate func namedFeed() throws -> Feed {
        try services.feeds.require(arguments.id().rawValue, in: accounts().map(\.id))
    }

    /// - Parameter knownUser: Whose password it is, if only a password is given.
    fileprivate func feedLogin(in address: FeedAddress?, knownUser: String? = nil) async throws -> FeedLogin? {
        let givesPassword = arguments.has(.passwordInput) || arguments.has(.passwordCommand)
        guard let user = arguments[.feedUser] ?? address?.user ?? (givesPassword ? knownUser : nil), !user.isEmpty
        else {
            if givesPassword { throw UsageError("A password needs --user U.") }
            return nil
        }
        var login = FeedLogin(user: user, password: address?.password ?? "")
        if address?.password == nil { login.password = try await password(isNew: false) }
        login.passwordCommand = arguments[.passwordCommand]
        login.allowsInsecureStorage = arguments.has(.insecureStorage)
        return login
    }

    /// With no terminal to ask at, it is the first, which on most sites is the main one.
    fileprivate func choose(among found: [FoundFeed]) throws -> FoundFeed {
        guard found.count > 1 else { return found[0] }
        console.say("The site has \(found.count) feeds:")
        for (index, feed) in found.enumerated() { console.say("  \(index + 1)  \(feed.title)  \(feed.url)") }
        guard Prompt.isPossible else {
            console.say("Taking the first. For another, give its address.")
            return found[0]
        }
        let answer = Prompt(console: console).answer(to: "Which one? [1]")
        guard let number = answer.isEmpty ? 1 : Int(answer), (1...found.count).contains(number) else {
            throw Failure("That is not one of them. Nothing was followed.")
        }
        return found[number - 1]
    }
}
