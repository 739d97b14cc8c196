import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Following a feed, given its address or its site's. It needs no account.
public final class FollowViewModel: FormViewModel, Routing {
    public typealias Needs = HasFeeds & HasAccounts & HasTerminalLender & HasNotices & HasSyncScheduler

    public enum Route: Equatable {
        case choice(Choice)
        case followed(Feed)
    }

    public let routes: Routes<Route> = Routes()
    public private(set) lazy var choices: Choices = Choices { [routes] in routes.send(.choice($0)) }

    private let needs: any Needs

    public init(address: String = "", folder: String? = nil, needs: any Needs) {
        self.needs = needs
        let fields: [FeedField] = [.address, .folder, .fullText] + FeedField.login
        super.init(
            form: Form(
                title: "Follow a feed", fields: fields,
                submitTitle: "Follow", activity: "Looking for feeds", failureTitle: "Could not follow it"),
            values: FormValues([FeedField.address.key: .text(address), FeedField.folder.key: .text(folder ?? "")]))
        title = "Postern"

        onSubmit = { [weak self] in try await self?.find($0) }
        onFailure = { [weak self] error in
            let wantsLogin = (error as? FeedProblem)?.kind == .locked
            self?.focus(wantsLogin ? FeedField.user.key : FeedField.address.key)
        }
    }

    private func find(_ values: FormValues) async throws {
        let site = try FeedAddress(values.text(of: .address)).url
        let login = try await values.feedLogin(needs: needs)
        let found = try await needs.feeds.find(at: site, login: login)
        if found.count == 1 { return try await follow(found[0], login: login, for: site) }
        let options = found.map { feed in
            Choices.Option(title: feed.title, detail: feed.url.path) { [weak self] in
                self?.run(isBrief: true) { try await self?.follow(feed, login: login, for: site) }
            }
        }
        choices.offer("Which feed?", options: options)
    }

    private func follow(_ found: FeedService.Found, login: FeedLogin?, for site: HTTPURL) async throws {
        let folder = values.text(of: .folder).trimmed
        let fetchesFullText = values.isOn(FeedField.fullText.key)
        let followed = try await needs.feeds.follow(found, login: login, for: site) { settings in
            if !folder.isEmpty { settings.folder = folder }
            if fetchesFullText { settings.fetchesFullText = true }
        }
        routes.send(.followed(followed.feed))
        needs.notices.post(status: followed.summary)
        if let notice = followed.notice { needs.notices.post(Alert(title: "Followed", message: notice)) }
        if fetchesFullText { needs.syncScheduler.fetchDueFeeds() }
    }
}
