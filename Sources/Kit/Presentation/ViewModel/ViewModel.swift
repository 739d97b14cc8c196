import PosternBindings
import PosternScheduling

/// The state that every screen shares: a title, an alert, a status message and work in flight.
@MainActor
open class ViewModel {
    private struct Job {
        enum Pace { case slow, brief, overdue }

        let id: Int
        var activity: Activity?
        var pace: Pace
        let task: Task<Void, Never>
    }

    /// Shown in the title bar.
    @Observed public var title: String = ""
    /// The alert on screen. Others wait their turn behind it.
    @Observed public private(set) var alert: Alert? = nil
    /// The most recently started activity that is still running.
    @Observed public private(set) var activity: Activity? = nil
    /// A passing remark, such as "Saved", that the next key clears.
    @Observed public private(set) var status: String? = nil

    /// The line being typed at the bottom of the screen.
    @Observed public private(set) var prompt: InlinePrompt? = nil
    /// Whether input should wait, because brief work is under way and is not asking anything.
    @Observed package private(set) var holdsInput: Bool = false
    /// Whether the next frame should wait, because what the screen is to show is being read.
    @Observed package private(set) var holdsFrame: Bool = false
    /// For subscriptions that last as long as the view model.
    public let subscriptions: SubscriptionBag = SubscriptionBag()

    private var alerts: [Alert] = [] {
        didSet {
            alert = alerts.first
            updateHold()
        }
    }
    private var jobs: [Job] = [] {
        didSet {
            activity = jobs.compactMap(\.activity).last
            updateHold()
        }
    }
    private var frameDelays: Set<Int> = [] {
        didSet { holdsFrame = !frameDelays.isEmpty }
    }
    private var lastJobID = 0
    private var isClosed = false

    public init(title: String = "") {
        self.title = title
    }

    // MARK: Alerts and status

    /// Raises an alert, after any that are already waiting.
    public func present(_ alert: Alert) {
        alerts.append(alert)
    }

    /// Raises an alert whose message is the error's description.
    public func present(_ error: any Error, title: String = ViewModel.defaultFailureTitle) {
        present(Alert(title: title, message: String(describing: error)))
    }

    /// Raises an alert and waits for its answer.
    ///
    /// If the task is cancelled or the screen closes first, the alert goes and the answer is the button whose role is
    /// `cancel`, or ``Alert/Button/cancel`` if there is none.
    public func choose(title: String, message: String, buttons: [Alert.Button]) async -> Alert.Button {
        let refusal = buttons.first { $0.role == .cancel } ?? .cancel
        guard !isClosed, !Task.isCancelled else { return refusal }
        let (answers, continuation) = AsyncStream.makeStream(of: Alert.Button.self)
        var alert = Alert(title: title, message: message, buttons: buttons) { continuation.yield($0) }
        let question = Question(continuation)
        alert.question = question
        present(alert)
        defer { alerts.removeAll { $0.question === question } }
        for await answer in answers { return answer }
        return refusal
    }

    /// Whether work is held up in ``choose(title:message:buttons:)``, and so will not end by itself.
    package var isAwaitingChoice: Bool { alerts.contains { $0.question != nil } }

    /// Closes the alert on screen and calls its completion.
    public func alertButtonChosen(_ button: Alert.Button) {
        guard !alerts.isEmpty else { return }
        alerts.removeFirst().completion(button)
    }

    /// Sets the status message, or clears it with nil.
    public func showStatus(_ message: String?) {
        status = message
    }

    // MARK: The prompt

    /// Opens a prompt, in the place of any other.
    public func present(_ prompt: InlinePrompt) { self.prompt = prompt }

    /// Enter: closes the prompt and hands over its text.
    public func promptSubmitted() {
        guard let closed = prompt else { return }
        prompt = nil
        closed.onSubmit?(closed.text.value)
    }

    /// Esc: closes the prompt.
    public func promptCancelled() {
        let closed = prompt
        prompt = nil
        closed?.onCancel?()
    }

    // MARK: Work

    /// The title of an error's alert when no other is given.
    public nonisolated static let defaultFailureTitle: String = "That did not work"

    /// The work started by ``run(_:isBrief:failureTitle:work:)`` that is neither finished nor cancelled.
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
    /// cancelled first. What it calls that belongs to no actor runs on a serial queue of its own.
    ///
    /// - Parameters:
    ///   - activity: What to show meanwhile. Esc cancels work that has one.
    ///   - isBrief: For work such as a local write. Keys typed meanwhile wait for it, up to a second, so that they act
    ///     on its result.
    /// - Returns: The task, for a caller that wants to await it.
    @discardableResult
    public func run(
        _ activity: Activity? = nil,
        isBrief: Bool = false,
        failureTitle: String = ViewModel.defaultFailureTitle,
        work: @escaping @MainActor () async throws -> Void
    ) -> Task<Void, Never> {
        lastJobID += 1
        let task = Task.queued { [weak self, id = lastJobID] in
            defer { self?.jobs.removeAll { $0.id == id } }
            do {
                try await work()
            } catch {
                if !Task.isCancelled { self?.present(error, title: failureTitle) }
            }
        }
        jobs.append(Job(id: lastJobID, activity: activity, pace: isBrief ? .brief : .slow, task: task))
        return task
    }

    /// Puts the next frame off until the subscription ends, for a tenth of a second at most. Use it while what the screen
    /// is to show is read in the background, so that the screen is not first drawn empty.
    public func delayNextFrame() -> Subscription {
        lastJobID += 1
        frameDelays.insert(lastJobID)
        return Subscription { [weak self, id = lastJobID] in self?.frameDelays.remove(id) }
    }

    /// Changes what is shown for work that is still running, such as how far it has come.
    ///
    /// - Parameter task: What ``run(_:isBrief:failureTitle:work:)`` returned.
    public func setActivity(_ activity: Activity, of task: Task<Void, Never>) {
        if let index = jobs.firstIndex(where: { $0.task == task }) { jobs[index].activity = activity }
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
        frameDelays = []
        isClosed = true
        for alert in alerts { alert.question?.abandon() }
        alerts = []
        prompt = nil
        subscriptions.removeAll()
    }

    /// Lets input through until the brief work that is under way has ended.
    package func stopHoldingInput() {
        for index in jobs.indices where jobs[index].pace == .brief { jobs[index].pace = .overdue }
    }

    /// Lets the screen be drawn as it is, though it has asked for a delay.
    package func stopHoldingFrame() { frameDelays = [] }

    private func updateHold() {
        let paces = jobs.map(\.pace)
        holdsInput = alerts.isEmpty && paces.contains(.brief) && !paces.contains(.overdue)
    }
}
