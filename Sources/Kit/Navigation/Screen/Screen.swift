import PosternBindings
import PosternPresentation
import PosternRenderer
import PosternWidgets

/// A title bar, content and a hint bar, with the alert, activity and status of a view model.
///
/// A screen is passive: it lays out views and says which view-model method each action calls. Its coordinator adds
/// the actions for leaving it and for help.
@MainActor
open class Screen {
    /// Closed when the screen leaves the stack.
    public let viewModel: ViewModel
    /// While this is false, the content has the title bar's rows.
    @Observed public var showsTitleBar: Bool = true
    /// Starts with the view model's title. Give it tabs and a status.
    public var titleBar: TitleBar
    /// What is drawn between the bars.
    public var content: any View {
        didSet { revision += 1 }
    }
    /// Shown at the right of the hint bar, such as a list's position.
    public var position: Observable<String> = Observable("")
    /// For bindings that last as long as the screen is on the stack.
    public let subscriptions: SubscriptionBag = SubscriptionBag()

    /// The control that is offered keys before the actions are, and that receives pastes.
    public var focus: (any Control)? {
        didSet {
            oldValue?.isFocused = false
            focus?.isFocused = true
            revision += 1
        }
    }

    /// Changes when something that is not itself observable calls for a new frame.
    @Observed private var revision = 0
    private var table = ActionTable()
    /// Set while ``onlyWhile(_:declare:)`` declares actions.
    private var groupCondition: (@MainActor () -> Bool)?
    private var behaviors: [Behavior] = []
    private var alertView: AlertView?
    private var promptView: PromptView?
    private let spinner = Spinner()
    private var isVisible = false

    public init(viewModel: ViewModel, content: any View = Spacer()) {
        self.viewModel = viewModel
        self.content = content
        titleBar = TitleBar(title: viewModel.$title)
        viewModel.$alert.observe { [weak self] alert in
            self?.alertView = alert.map { AlertView($0, onChoice: viewModel.alertButtonChosen) }
        }.store(in: subscriptions)
        viewModel.$prompt.observe { [weak self] in self?.promptView = $0.map(PromptView.init) }.store(in: subscriptions)
        viewModel.$activity.observe { [weak self] _ in self?.updateSpinner() }.store(in: subscriptions)
    }

    /// What tests know the screen by: the name of its class.
    open var name: String { String(describing: type(of: self)) }

    /// The action that pops the screen or, at the root, quits. With nil, it offers no such way out.
    open func exitAction(isRoot: Bool) -> Action? {
        isRoot ? .quit : .back
    }

    /// Whether the coordinator adds the command palette.
    var offersPalette: Bool { true }

    // MARK: Actions and behaviours

    /// The actions that can run now, in the order that the hint bar and help show them.
    public var actions: [Action] { table.available }

    /// Declares an action. An earlier one wins over a later one with the same name or key, so declaring `.back`
    /// replaces the coordinator's.
    ///
    /// - Parameter isAvailable: While this is false, the action neither runs nor shows.
    public func on(
        _ action: Action, when isAvailable: @escaping @MainActor () -> Bool = { true },
        perform handler: @escaping @MainActor () -> Void
    ) {
        table.add(action, when: narrowed(isAvailable)) { _ in handler() }
    }

    /// Declares an action whose keys differ in meaning, such as digits. The key is nil if none ran the action.
    public final func onKey(
        of action: Action, when isAvailable: @escaping @MainActor () -> Bool = { true },
        perform handler: @escaping @MainActor (Key?) -> Void
    ) {
        table.add(action, when: narrowed(isAvailable), handler: handler)
    }

    /// Declares actions that neither run nor show unless `isAvailable`, such as those of one of two panes.
    public func onlyWhile(_ isAvailable: @escaping @MainActor () -> Bool, declare: () -> Void) {
        let outer = groupCondition
        groupCondition = narrowed(isAvailable)
        declare()
        groupCondition = outer
    }

    private func narrowed(_ condition: @escaping @MainActor () -> Bool) -> @MainActor () -> Bool {
        guard let groupCondition else { return condition }
        return { groupCondition() && condition() }
    }

    /// Declares the six actions for moving, which the mouse wheel also runs.
    ///
    /// - Parameter hint: What the hint bar calls the up and down keys.
    public func onMovement(hint: String = "move", perform handler: @escaping @MainActor (Movement) -> Void) {
        for movement in Movement.allCases {
            on(movement.action.hinted(movement.action.hint == nil ? nil : hint)) { handler(movement) }
        }
    }

    /// Runs an action as its key would, if it is available.
    public func perform(_ action: Action) {
        table.handler(for: action)?(nil)
    }

    /// The keys that would run an action now. Where letters are typed, those that work in every field come first.
    func keys(for action: Action, among actions: [Action], keyMap: KeyMap) -> [Key] {
        guard focus?.usage.contains(action) != true else { return keyMap.keys(for: action) }
        let keys = keyMap.keys(for: action).filter { key in
            focus?.accepts(key) != true && keyMap.action(for: key, among: actions) == action
        }
        let letters = keys.filter { if case .character = $0 { focus != nil } else { false } }
        return keys.filter { !letters.contains($0) } + letters
    }

    /// Attaches a behaviour for as long as the screen is on the stack.
    public func add(_ behavior: Behavior) {
        behaviors.append(behavior)
    }

    // MARK: Life cycle

    func notify(_ event: LifecycleEvent) {
        isVisible = event == .willAppear
        updateSpinner()
        for behavior in behaviors { behavior.handler(event, self) }
        guard event == .willClose else { return }
        viewModel.close()
        // Dropping the closures frees even a screen whose handlers captured it.
        table = ActionTable()
        behaviors = []
        subscriptions.removeAll()
    }

    /// Calls `leave` once every behaviour, from the one at `index` on, has agreed.
    func askToLeave(from index: Int = 0, _ leave: @escaping @MainActor () -> Void) {
        guard index < behaviors.count else { return leave() }
        behaviors[index].leaving(self) { [weak self] in self?.askToLeave(from: index + 1, leave) }
    }

    private func updateSpinner() {
        spinner.isTurning = isVisible && viewModel.activity != nil
    }

    // MARK: Input

    func press(_ key: Key, keyMap: KeyMap) {
        viewModel.showStatus(nil)
        if let alertView {
            alertView.press(key)
        } else if let promptView {
            press(key, in: promptView.field, keyMap: keyMap)
        } else if key == .escape, viewModel.activity != nil {
            viewModel.cancelActivity()
        } else if let focus, focus.accepts(key) {
            focus.press(key)
        } else if let action = keyMap.action(for: key, among: actions) {
            table.handler(for: action)?(key)
        }
    }

    private func press(_ key: Key, in prompt: TextField, keyMap: KeyMap) {
        if key == .enter {
            viewModel.promptSubmitted()
        } else if key == .escape {
            viewModel.promptCancelled()
        } else if key == .tab, let onTab = viewModel.prompt?.onTab {
            onTab()
        } else if let calendar = promptView?.calendar, calendar.accepts(key) {
            calendar.press(key)
        } else if prompt.accepts(key) {
            prompt.press(key)
        } else if let movement = keyMap.action(for: key, among: Movement.allCases.map(\.action)) {
            perform(movement)
        }
    }

    func paste(_ text: String) {
        if alertView == nil { (promptView?.field ?? focus)?.paste(text) }
    }

    /// A turn of the mouse wheel.
    func scroll(_ movement: Movement) {
        let key: Key = movement == .up ? .up : .down
        if let alertView {
            alertView.press(key)
        } else if let focus, focus.accepts(key) {
            focus.press(key)
        } else {
            perform(movement.action)
        }
    }

    // MARK: Drawing

    func draw(on surface: Surface, keyMap: KeyMap) {
        _ = surface.watch($revision)
        drawPage(on: surface.watch(viewModel.$alert) == nil ? surface : surface.dimmed(), keyMap: keyMap)
        alertView?.draw(on: surface)
    }

    private func drawPage(on surface: Surface, keyMap: KeyMap) {
        // The content keeps its rows longest: the dividers go first, then the bars.
        let divider = surface.height >= 8 ? 1 : 0
        let bar = surface.height >= 3 ? 1 : 0
        let header: [Stack.Item] =
            surface.watch($showsTitleBar) ? [.fixed(bar, titleBar), .fixed(divider, Divider())] : []
        let prompt = surface.watch(viewModel.$prompt)
        let rule = Divider(caption: prompt.map { surface.watch($0.$note) } ?? [])
        let page = surface.region(height: surface.height - bar)
        Stack(.vertical, header + [.flexible(content), .fixed(divider, rule)])
            .draw(on: prompt == nil ? page : page.ignoringClicks())
        promptView?.drawCalendar(on: page.region(height: page.height - divider))
        // Drawn after the content, whose layout decides the position.
        drawFooter(on: surface.region(y: surface.height - bar), keyMap: keyMap)
    }

    private func drawFooter(on surface: Surface, keyMap: KeyMap) {
        guard alertView == nil else { return }
        let position = surface.watch(position)
        if let promptView {
            return promptView.draw(on: surface.inset(horizontal: 1).writeAtEnd([Span(position, .secondary)]))
        }
        var message = surface.watch(viewModel.$status).map { [Span($0)] }
        if let activity = surface.watch(viewModel.$activity) {
            message = [
                Span(surface.watch(spinner.glyph), .accent), " \(activity.message)…   ",
                Span(Key.escape.label, .accent), Span(" cancel", .secondary),
            ]
        }
        if let message {
            surface.inset(horizontal: 1).writeAtEnd([Span(position, .secondary)]).write(message)
        } else {
            let actions = actions
            HintBar(actions: (focus?.usage ?? []) + actions, trailing: position) { action in
                keys(for: action, among: actions, keyMap: keyMap).first
            }.draw(on: surface)
        }
    }
}
