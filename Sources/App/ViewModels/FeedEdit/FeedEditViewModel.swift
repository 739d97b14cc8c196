import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// A feed's name, folder and address, and how it is fetched.
public final class FeedEditViewModel: FormViewModel, Routing {
    public typealias Needs = HasFeeds & HasAccounts & HasTerminalLender & HasNotices & HasSyncScheduler

    public enum Route: Equatable {
        case saved
    }

    public let routes: Routes<Route> = Routes()

    private let feed: Feed
    private let needs: any Needs

    public init(feed: Feed, needs: any Needs) {
        self.feed = feed
        self.needs = needs
        let settings = feed.settings
        let values: [FeedField: FormValue] = [
            .name: .text(settings.name ?? ""), .folder: .text(settings.folder ?? ""),
            .address: .text(feed.url.description), .paused: .flag(settings.isPaused),
            .fullText: .flag(settings.fetchesFullText), .user: .text(settings.user ?? ""),
        ]
        let fields: [FeedField] = [.name, .folder, .address, .paused, .fullText] + FeedField.login
        super.init(
            form: Form(
                title: feed.title, fields: fields,
                submitTitle: "Save", activity: "Saving", failureTitle: "Could not save"),
            values: FormValues(Dictionary(uniqueKeysWithValues: values.map { ($0.key, $1) })))
        title = "Feed"
        note = feed.state.problem.map { [Paragraph($0.description, TextStyle(.warning))] } ?? []

        onSubmit = { [weak self] in try await self?.save($0) }
    }

    private func save(_ values: FormValues) async throws {
        let url = try FeedAddress(values.text(of: .address)).url
        let user = values.text(of: .user).trimmed
        let notice = try await needs.feeds.change(feed, login: values.feedLogin(needs: needs)) { settings in
            settings.url = url
            settings.name = values.text(of: .name)
            settings.folder = values.text(of: .folder)
            settings.isPaused = values.isOn(FeedField.paused.key)
            settings.fetchesFullText = values.isOn(FeedField.fullText.key)
            settings.user = user.isEmpty ? nil : user
        }
        routes.send(.saved)
        if let notice { needs.notices.post(Alert(title: "Saved", message: notice)) }
        needs.syncScheduler.fetchDueFeeds()
    }
}
