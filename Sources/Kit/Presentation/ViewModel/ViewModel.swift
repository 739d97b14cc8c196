import PosternBindings

/// The state that every screen shares: a title, an alert, a status message and work in flight.
@MainActor
open class ViewModel {
    private struct Job {
        let id: Int
        let activity: Activity?
        let task: Task<Void, Never>
    }

    @Observed public var title: String = ""
    /// The alert on screen. Others wait their turn behind it.
    @Observed public private(set) var alert: Alert? = nil
    /// The most recently started activity that is still running.
    @Observed public private(set) var activity: Activity? = nil
    /// A passing remark, such as "Saved", that the next key clears.
    @Observed public private(set) var status: String? = nil

    /// For subscriptions that last as long as the view model.
    public let subscriptions: SubscriptionBag = SubscriptionBag()

    private var alerts: [Alert] = [] {
        didSet { alert = alerts.first }
    }
    private var jobs: [Job] = [] {
        didSet { activity = jobs.compactMap(\.activity).last }
    }
    private var lastJobID = 0

    public init(title: String = "") {
        self.title = title
    }

    // MARK: Alerts and status

    public func present(_ alert: Alert) {
        alerts.append(alert)
    }

    /// Raises an alert whose message is the error's description.
    public func present(_ error: any Error, title: String = ViewModel.defaultFailureTitle) {
        present(Alert(title: title, message: String(describing: error)))
    }

    /// Closes the alert on screen and calls its completion.
    public func alertButtonChosen(_ button: Alert.Button) {
        guard !alerts.isEmpty else { return }
        alerts.removeFirst().completion(button)
    }

    /// Sets the status message, or clears it with nil.
    public func showStatus(_ message: String?) {
        status = message
    }

    // MARK: Work

    public nonisolated static let defaultFailureTitle: String = "That did not work"

    /// The work started by ``run(_:failureTitle:work:)`` that is neither finished nor cancelled.
    public var runningTasks: [Task<Void, Never>] { jobs.map(\.task) }

    /// Does `work` now, and raises an alert if it throws.
    public func attempt(failureTitle: String = ViewModel.defaultFailureTitle, _ work: () throws -> Void) {
        do {
            try work()
        } catch {
            present(error, title: failureTitle)
        }
    }

    /// Starts `work`, which is cancelled when the screen is popped. An error raises an alert, unless the work was
    /// cancelled first.
    ///
    /// - Parameter activity: What to show meanwhile. Esc cancels work that has one.
    /// - Returns: The task, for a caller that wants to await it.
    @discardableResult
    public func run(
        _ activity: Activity? = nil, failureTitle: String = ViewModel.defaultFailureTitle,
        work: @escaping @MainActor () async throws -> Void
    ) -> Task<Void, Never> {
        lastJobID += 1
        let task = Task { [weak self, id = lastJobID] in
            defer { self?.jobs.removeAll { $0.id == id } }
            do {
                try await work()
            } catch {
                if !Task.isCancelled { self?.present(error, title: failureTitle) }
            }
        }
        jobs.append(Job(id: lastJobID, activity: activity, task: task))
        return task
    }

    /// Cancels the work behind ``activity``. The indicator goes at once, however long the work takes to stop.
    public func cancelActivity() {
        guard let index = jobs.lastIndex(where: { $0.activity != nil }) else { return }
        jobs.remove(at: index).task.cancel()
    }

    /// Cancels all work and drops waiting alerts, whose closures might keep the view model alive.
    /// The screen calls this when it leaves the stack; an override must call `super`.
    open func close() {
        for job in jobs { job.task.cancel() }
        jobs = []
        alerts = []
        subscriptions.removeAll()
    }
}
