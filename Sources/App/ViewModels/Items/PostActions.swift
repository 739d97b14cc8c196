import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What can be done to posts, in the list or on a post's own screen.
@MainActor
public final class PostActions {
    public typealias Needs = ItemActions<PostContent>.Needs & HasPosts & HasTodos & HasClock

    /// Editing, deleting and moving.
    public let common: ItemActions<PostContent>
    private let needs: any Needs

    init(host: any ItemActionsHost, needs: any Needs) {
        common = ItemActions(host: host, items: needs.posts.items, needs: needs)
        self.needs = needs
    }

    public func starPressed() {
        common.withSelection { [self] selection, _ in
            common.change("Starring", selection) { [self] in
                try await needs.posts.marks.toggleStar(selection, progress: $0)
            }
        }
    }

    public func toggleReadPressed() {
        common.withSelection { [self] selection, _ in
            common.change("Marking", selection) { [self] in
                try await needs.posts.marks.toggleRead(selection, progress: $0)
            }
        }
    }

    public func publishPressed() {
        common.withSelection { [self] selection, host in
            guard let publication = try await needs.posts.publishing.publication(of: selection).fetch() else {
                return host.showStatus("\(selection.subject) \(selection.count == 1 ? "is" : "are") already published.")
            }
            guard let date = try await askForDate(of: publication, on: host) else { return }
            common.change("Publishing", selection) { [self] progress in
                let status = try await needs.posts.publishing.publish(publication, dated: date, progress: progress)
                host.showStatus(needs.keyMap.undoable("\(Self.verb(for: status)) \(publication.posts.subject)."))
            }
        }
    }

    public func makeTodoPressed() {
        common.withSelection { [self] selection, host in
            // The lists may be narrowed to the post's site, which is no place for a to-do.
            let account = try needs.workspace.state.loggedInAccounts.destination(for: .todo)
            common.change("Adding", selection) { [self] progress in
                let count = try await needs.todos.addTodos(about: selection, to: account, progress: progress)
                host.showStatus(remark(onAdding: count, about: selection, to: account))
            }
        }
    }

    private func remark(onAdding count: Int, about posts: Selection<PostContent>, to account: Account) -> String {
        guard count > 0 else { return "There is an open to-do for \(posts.count == 1 ? "it" : "each") already." }
        let added = "Added \(count.counting("to-do"))"
        let rest = count < posts.count ? " The rest had one already." : ""
        if let note = account.note(onKeeping: TodoContent()) { return "\(added).\(rest) \(note)" }
        return needs.keyMap.undoable("\(added)\(account.holdsFeeds ? "" : " to \(account.name)").\(rest)")
    }

    /// - Returns: Nil if the person would rather not publish.
    private func askForDate(of publication: Publication, on host: ViewModel) async throws -> Publication.Dating? {
        guard let site = publication.site else { return .now }
        let subject = publication.posts.subject
        if publication.needsReview {
            let message = try await warningOfLinks(
                in: publication, after: "You may not publish on \(site). Send \(subject) to an editor, who may?")
            let answer = await host.choose(
                title: "Send for review", message: message, buttons: [Alert.Button("Send"), .cancel])
            return answer.role == .cancel ? nil : .now
        }

        let posts = publication.posts
        guard posts.count == 1 else {
            let message = try await warningOfLinks(
                in: publication,
                after: "Publish \(subject)? Visitors to \(site) will see them.".followed(by: posts.list))
            let answer = await host.choose(
                title: "Publish on \(site)", message: message,
                buttons: [Alert.Button("Publish"), .cancel])
            return answer.role == .cancel ? nil : .now
        }
        guard
            let preview = try await needs.posts.publishing.preview(ofPublishing: posts.first, in: posts.firstAccount)
                .fetch()
        else { return .now }

        let dates = DateWording(clock: needs.clock)
        var keepDate: Alert.Button?
        if let ownDate = posts.first.date, dates.now.timeIntervalSince(ownDate) > Double(Day.seconds) {
            keepDate = Alert.Button("Date it \(dates.full(ownDate))")
        }
        let wording = PublicationWording(preview, dates: dates)
        let answer = await host.choose(
            title: wording.title, message: wording.message,
            buttons: [Alert.Button(wording.verb), keepDate, .cancel].compactMap { $0 })
        guard answer.role != .cancel else { return nil }
        return answer == keepDate ? .own : .now
    }

    private func warningOfLinks(in publication: Publication, after question: String) async throws -> String {
        question.followed(by: try await needs.posts.publishing.brokenLinks(in: publication).fetch().warning)
    }

    private static func verb(for status: PostStatus) -> String {
        switch status {
        case .scheduled: "Scheduled"
        case .pending: "Sent for review:"
        case .published, .private, .draft: "Published"
        }
    }
}

extension ViewModel {
    /// Shows what the visitors of a site will see of a save, and asks first. With no preview, it asks nothing.
    func confirm(_ preview: PublicationPreview?, dates: DateWording) async -> Bool {
        guard let preview else { return true }
        let wording = PublicationWording(preview, dates: dates)
        let answer = await choose(
            title: wording.title, message: wording.message, buttons: [Alert.Button(wording.verb), .cancel])
        return answer.role != .cancel
    }
}
