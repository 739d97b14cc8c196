import FoundationEssentials
import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternSystem
import PosternWording

/// Rings reminders while Postern is open, from one timer that is set for the next. It has no screen of its own: its
/// alert goes to whichever screen shows notices.
public final class ReminderViewModel: ViewModel, Routing {
    public typealias Needs = HasTodos & HasWorkspace & HasClock & HasDesktop & HasNotices

    public enum Route: Equatable {
        /// Reminders have come, and the screen in front is to say so.
        case ring(String)
    }

    private static let tick: Alert.Button = Alert.Button("Tick")
    private static let dismiss: Alert.Button = Alert.Button("Dismiss", role: .cancel)
    /// In seconds. A key that was meant for the screen beneath presses the first, which loses nothing.
    private static let snoozes: KeyValuePairs<String, Double> = ["Snooze 10 min": 600, "1 hour": 3600, "1 day": 86_400]
    /// How long to wait after the store has failed, in seconds.
    private static let retryDelay: Double = 300

    public let routes: Routes<Route> = Routes()

    private let needs: any Needs
    private var observation: Subscription?
    private var timer: Subscription?

    public init(needs: any Needs) {
        self.needs = needs
        super.init()
        // The scope also changes at midnight, which takes in a change of time zone.
        needs.workspace.scope.observe { [weak self] _ in self?.observeNext() }.store(in: subscriptions)
    }

    public override func close() {
        super.close()
        observation = nil
        timer = nil
    }

    private var accounts: [AccountID] { needs.workspace.scope.value.loggedIn }

    private func observeNext() {
        observation = observe(needs.todos.reminders.next(in: accounts)) { [weak self] in self?.wake(at: $0) }
    }

    private func wake(at date: Date?) {
        timer = nil
        guard let date else { return }
        guard date > needs.clock.now else { return ringDue() }
        timer = needs.clock.schedule(at: date) { [weak self] in self?.ringDue() }
    }

    private func ringDue() {
        run { [self] in
            do {
                let todos = try await needs.todos.reminders.takeDue(in: accounts)
                // With none, the clock was set back or another Postern came first, and the timer may need setting.
                if todos.isEmpty { observeNext() } else { await announce(todos) }
            } catch {
                needs.notices.post(status: "Reminders cannot ring. \(error)")
                wake(at: needs.clock.now + Self.retryDelay)
            }
        }
    }

    private func announce(_ todos: [Todo]) async {
        let wording = ReminderWording(todos, dates: DateWording(clock: needs.clock))
        routes.send(.ring("\(wording.title): \(wording.lines.joined(separator: "; "))"))
        let snoozes = Self.snoozes.map { Alert.Button($0.key) }
        let alert = Alert(
            title: wording.title,
            message: wording.lines.map { (todos.count > 1 ? "• " : "") + $0 }.joined(separator: "\n"),
            buttons: snoozes + (todos.count == 1 ? [Self.tick] : []) + [Self.dismiss]
        ) { [weak self] in self?.answered($0, about: todos) }
        needs.notices.post(alert)
        for (title, body) in wording.notifications {
            // The alert has said it already, so a desktop that is not there is no news.
            try? await needs.desktop.show(DesktopNotification(title: title, body: body))
        }
    }

    private func answered(_ button: Alert.Button, about todos: [Todo]) {
        run { [self] in
            do {
                if button == Self.tick { try await tick(todos) }
                guard let delay = Self.snoozes.first(where: { $0.key == button.title })?.value else { return }
                let date = needs.clock.now + delay
                try await needs.todos.reminders.snooze(todos.map(\.id), until: date)
                needs.notices.post(status: "Snoozed until \(DateWording(clock: needs.clock).due(.moment(date))).")
            } catch {
                needs.notices.post(Alert(title: Self.defaultFailureTitle, message: String(describing: error)))
            }
        }
    }

    private func tick(_ todos: [Todo]) async throws {
        let query = needs.todos.items.selection(of: Set(todos.map(\.id)), in: needs.workspace.state.loggedInAccounts)
        // One that repeats may have been ticked elsewhere while the alert stood, and must not move on twice.
        guard let selection = try await query.fetch(),
            selection.first.content.seriesDate == todos.first?.content.seriesDate
        else { return }
        let outcome = try await needs.todos.setDone(true, selection)
        let wording = TickWording(dates: DateWording(clock: needs.clock), catchingUp: "That is past too.")
        let parts = [
            outcome.hasRefusal ? nil : "Ticked \(selection.subject).",
            wording.summary(of: outcome, count: selection.count),
        ]
        needs.notices.post(status: parts.compactMap(\.self).joined(separator: " "))
    }
}
