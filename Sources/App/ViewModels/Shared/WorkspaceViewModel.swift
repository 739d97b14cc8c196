import PosternBindings
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore

/// A screen that follows the store, and from which changes can be undone.
public class WorkspaceViewModel: ViewModel {
    public typealias Needs = HasWorkspace & HasClock & HasSettings & HasKeyMap

    public var onRoute: (@MainActor (Route) -> Void)?
    let needs: any Needs

    var workspace: Workspace { needs.workspace }
    var dates: DateWording { DateWording(clock: needs.clock, isRelative: needs.settings[.relativeDates]) }

    /// A subclass sets its own state first: this calls ``reload()``.
    init(title: String, needs: any Needs) {
        self.needs = needs
        super.init(title: title)
        workspace.$state.observe { [weak self] _ in self?.reload() }.store(in: subscriptions)
    }

    public func undoPressed() { go(.undo, verb: "Undo", done: "Undid") }
    public func redoPressed() { go(.redo, verb: "Redo", done: "Redid") }

    public override func close() {
        super.close()
        onRoute = nil
    }

    /// Reads again what the screen shows.
    func reload() {}

    /// Reloads whenever a setting changes.
    func follow<Value>(_ setting: Setting<Value>) {
        needs.settings.observable(setting).observeChanges { [weak self] _ in self?.reload() }.store(in: subscriptions)

    }

    func undoable(_ remark: String) -> String { "\(remark) Press \(needs.key(.undo)) to undo." }

    func choose(_ title: String, among options: [PickerOption<@MainActor () -> Void>], selectedIndex: Int = 0) {
        onRoute?(.choice(PickerViewModel(title: title, options: options, selectedIndex: selectedIndex)))
    }

    private func go(_ direction: History.Direction, verb: String, done: String) {
        run(isBrief: true) { [self] in
            var wasAsked = false
            let result = try await workspace.go(direction) { step in
                wasAsked = true
                return await self.confirm(verb, "“\(step.name)”", on: step.site)
            }
            guard let (step, isWhole) = result else {
                return showStatus(wasAsked ? nil : "Nothing to \(verb.lowercased()).")
            }
            showStatus("\(done): \(step.name)" + (isWhole ? "." : ", but for what has been changed again since."))
        }
    }
}

extension ViewModel {
    /// Asks first if a change will be seen by the visitors of a site; with no site, it asks nothing.
    func confirm(_ verb: String, _ subject: String, on site: String?) async -> Bool {
        guard let site else { return true }
        let message = "\(verb) \(subject)? Visitors to \(site) will see the change."
        return await choose(title: "\(verb) on \(site)", message: message, buttons: [Alert.Button(verb), .cancel]).role
            != .cancel
    }
}
