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
}
