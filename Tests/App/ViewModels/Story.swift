import PosternBindings
import PosternPresentation
import PosternTestApp
import PosternViewModels
import Testing

/// What a view model needs, with no terminal behind it.
@MainActor
final class FakeTerminal: Clipboard, TerminalLender {
    private(set) var copied: [String] = []
    private(set) var timesLent = 0

    func copy(_ text: String) { copied.append(text) }

    func lendTerminal<Value>(to body: @MainActor () async throws -> Value) async throws -> Value {
        timesLent += 1
        return try await body()
    }
}

/// A view model, with all that it has sent out: its routes, and its notices for the screen beneath.
@MainActor
@dynamicMemberLookup
final class Story<Model: ViewModel> {
    let viewModel: Model
    let terminal = FakeTerminal()
    /// Stands for the screen that shows notices.
    let beneath = ViewModel()
    private let sent = Sent()

    private final class Sent {
        var routes: [any Equatable] = []
    }

    init(_ app: TestApp, make: (Dependencies) throws -> Model) async throws {
        let needs = Dependencies(services: app.services, settings: app.settings, keyMap: KeyMap(), terminal: terminal)
        needs.notices.startShowing(on: beneath)
        viewModel = try make(needs)
        if let routing = viewModel as? any Routing { listen(to: routing) }
        try await settle()
    }

    subscript<Value>(dynamicMember path: KeyPath<Model, Value>) -> Value { viewModel[keyPath: path] }

    /// Gives the view model an input, and waits until its work is done or it asks something.
    func when(_ input: (Model) -> Void) async throws {
        input(viewModel)
        try await settle()
    }

    func answer(_ title: String, sourceLocation: SourceLocation = #_sourceLocation) async throws {
        let button = try #require(viewModel.alert?.buttons.first { $0.title == title }, sourceLocation: sourceLocation)
        try await when { $0.alertButtonChosen(button) }
    }

    /// Types a line into the open prompt, and presses Enter.
    func enter(_ text: String) async throws {
        try await when { viewModel in
            viewModel.prompt?.text.value = text
            viewModel.promptSubmitted()
        }
    }

    private func listen(to routing: some Routing) {
        routing.onRoute { [sent] in sent.routes.append($0) }
    }

    func settle() async throws {
        try await wait { viewModel.runningTasks.isEmpty || viewModel.alert != nil }
    }
}

extension Story where Model: Routing {
    var routes: [Model.Route] { sent.routes.compactMap { $0 as? Model.Route } }
}

extension Story where Model: FormViewModel {
    func submit(_ values: [String: FormValue]) async throws {
        try await when { form in
            for (key, value) in values { form.set(key, to: value) }
            form.submit()
        }
    }
}
