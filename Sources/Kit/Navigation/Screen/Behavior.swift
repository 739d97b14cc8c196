import PosternPresentation

/// A moment in a screen's life.
public enum LifecycleEvent: Equatable, Sendable {
    /// It is about to be the top screen, for the first time or again.
    case willAppear
    /// It has been covered or removed.
    case didDisappear
    /// It has left the stack for good. Its view model is closed straight afterwards.
    case willClose
}

/// A reusable piece of a screen's conduct, attached to its life cycle.
@MainActor
public struct Behavior {
    let handler: @MainActor (LifecycleEvent, Screen) -> Void
    /// Asked when the person wants to leave. Calling the closure that it is given lets them.
    var leaving: @MainActor (Screen, _ proceed: @escaping @MainActor () -> Void) -> Void = { $1() }

    /// - Parameter handler: Is given the screen, so that it need not keep it alive.
    public init(handler: @escaping @MainActor (LifecycleEvent, Screen) -> Void) {
        self.handler = handler
    }

    /// Gives the title bar's rows to the content.
    public static var hideTitleBar: Behavior {
        Behavior { event, screen in
            if event == .willAppear { screen.showsTitleBar = false }
        }
    }

    /// Runs `action` each time that the screen comes to the top.
    public static func onAppear(_ action: @escaping @MainActor () -> Void) -> Behavior {
        Behavior { event, _ in
            if event == .willAppear { action() }
        }
    }

    /// Asks before the person backs out of the screen while `isEdited` is true. A coordinator's own `pop` never asks.
    ///
    /// - Parameter onDiscard: Called when they choose to discard, before the screen goes.
    public static func confirmDiscard(
        when isEdited: @escaping @MainActor () -> Bool, onDiscard: @escaping @MainActor () -> Void = {}
    ) -> Behavior {
        var behavior = Behavior { _, _ in }
        behavior.leaving = { screen, proceed in
            guard isEdited() else { return proceed() }
            let buttons = [Alert.Button("Keep editing", role: .cancel), Alert.Button("Discard", role: .destructive)]
            screen.viewModel.present(
                Alert(title: "Discard your changes?", message: "They have not been saved.", buttons: buttons) {
                    button in
                    guard button.role == .destructive else { return }
                    onDiscard()
                    proceed()
                })
        }
        return behavior
    }
}
