import PosternPresentation
import PosternWidgets

/// Makes screens, hands them their dependencies and owns all navigation between them.
///
/// Coordinators form a tree that shares one stack of screens. A child stays in the tree exactly as long as it or one
/// of its descendants has a screen on the stack, however those screens go. Once removed it can no longer navigate,
/// so a late callback does no harm.
@MainActor
open class Coordinator {
    /// The coordinator that started this one, until this one is removed.
    public private(set) weak var parent: Coordinator?
    /// The coordinators that this one started and that still have a screen.
    public private(set) var children: [Coordinator] = []
    /// Nil until the coordinator is started, and again once it is removed.
    public private(set) weak var application: Application?
    /// Called once, after the coordinator has been removed from its parent.
    public var onFinish: (@MainActor () -> Void)?

    private var isStarting = false

    public init() {}

    /// Override this to show the first screen before returning. The parent or the application calls it.
    open func start() {}

    // MARK: The tree

    /// Adds `child` to the tree and starts it.
    public func start(child: Coordinator) {
        guard let application else { return }
        child.parent = self
        children.append(child)
        child.start(in: application)
    }

    /// Removes every screen of this coordinator and its descendants, and so the coordinator itself.
    public func finish() {
        application?.stack.change { entries in entries.removeAll { $0.owner.descends(from: self) } }
    }

    // MARK: The stack

    /// Shows `screen` in front of the others. A screen that is already on the stack is left where it is.
    public func push(_ screen: Screen) {
        show(screen) { $0 }
    }

    /// Shows `screen` in a panel over the others. It takes all input until it is popped.
    public func present(_ screen: Screen) {
        show(screen, isModal: true) { $0 }
    }

    /// Presents a picker. When an option is picked, the picker is popped and then `completion` is called.
    public func pick<Value>(from picker: PickerViewModel<Value>, completion: @escaping @MainActor (Value) -> Void) {
        picker.onPicked = { [weak self] value in
            self?.pop()
            completion(value)
        }
        present(PickerScreen(picker))
    }

    /// Puts `screen` in the place of the top one.
    public func replace(with screen: Screen) {
        show(screen) { $0.dropLast() }
    }

    /// Makes `screen` the only one.
    public func setRoot(_ screen: Screen) {
        show(screen) { _ in [] }
    }

    /// Removes the top screen, unless it is the only one.
    public func pop() {
        application?.stack.change { entries in
            if entries.count > 1 { entries.removeLast() }
        }
    }

    /// Removes the screens above `screen`, if it is on the stack.
    public func pop(to screen: Screen) {
        application?.stack.change { entries in
            if let index = entries.firstIndex(where: { $0.screen === screen }) {
                entries.removeSubrange((index + 1)...)
            }
        }
    }

    /// Ends the application.
    public func quit() {
        application?.quit()
    }

    // MARK: Keeping the tree and the stack in step

    func start(in application: Application) {
        self.application = application
        isStarting = true
        start()
        isStarting = false
        application.stack.onChange()
    }

    /// Removes each descendant that has no screen left.
    func prune(keeping owners: [Coordinator]) {
        let finished = detachChildren(keeping: owners)
        // Callbacks wait until the tree is consistent, since they may navigate.
        for coordinator in finished {
            let onFinish = coordinator.onFinish
            coordinator.onFinish = nil
            onFinish?()
        }
    }

    private func detachChildren(keeping owners: [Coordinator]) -> [Coordinator] {
        var finished: [Coordinator] = []
        for child in children {
            finished += child.detachChildren(keeping: owners)
            if child.isStarting || !child.children.isEmpty || owners.contains(where: { $0 === child }) { continue }
            children.removeAll { $0 === child }
            child.parent = nil
            child.application = nil
            finished.append(child)
        }
        return finished
    }

    private func descends(from ancestor: Coordinator) -> Bool {
        self === ancestor || parent?.descends(from: ancestor) == true
    }

    private func show(_ screen: Screen, isModal: Bool = false, over kept: ([ScreenStack.Entry]) -> [ScreenStack.Entry])
    {
        guard let stack = application?.stack, !stack.entries.contains(where: { $0.screen === screen }) else { return }
        addCommonActions(to: screen)
        stack.change { $0 = kept($0) + [ScreenStack.Entry(screen: screen, owner: self, isModal: isModal)] }
    }

    private func addCommonActions(to screen: Screen) {
        // A screen can become the root later, when those beneath it finish.
        let isRoot: @MainActor () -> Bool = { [weak self, weak screen] in
            self?.application?.stack.entries.first?.screen === screen
        }
        if let back = screen.exitAction(isRoot: false) {
            screen.on(
                back, when: { !isRoot() }, perform: { [weak self, weak screen] in screen?.askToLeave { self?.pop() } })
        }
        if let quit = screen.exitAction(isRoot: true) {
            screen.on(quit, when: isRoot) { [weak self, weak screen] in screen?.askToLeave { self?.quit() } }
        }
        screen.on(.help) { [weak self, weak screen] in
            guard let self, let screen, let keyMap = application?.keyMap else { return }
            let actions = screen.actions + Application.actions
            push(
                HelpScreen(actions: actions + (screen.focus?.usage ?? [])) {
                    screen.keys(for: $0, among: actions, keyMap: keyMap)
                })
        }
        guard screen.offersPalette else { return }
        screen.on(.palette) { [weak self, weak screen] in self?.showPalette(of: screen?.actions ?? []) }
    }

    private func showPalette(of actions: [Action]) {
        guard let application else { return }
        let hidden = Set((Movement.allCases.map(\.action) + [.palette]).map(\.name))
        let options = (actions + Application.actions).filter { !hidden.contains($0.name) }.map { action in
            PickerOption(action.help, detail: application.keyMap.keys(for: action).first?.label ?? "", value: action)
        }
        pick(from: PickerViewModel(title: "Commands", options: options)) { [weak application] in
            application?.perform($0)
        }
    }
}
