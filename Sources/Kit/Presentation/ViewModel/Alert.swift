/// A message that takes over the screen until one of its buttons is chosen.
public struct Alert: Equatable, Sendable {
    /// One answer to an alert.
    public struct Button: Hashable, Sendable {
        public enum Role: Sendable {
            case normal
            /// The one that Esc chooses. Esc also chooses an alert's only button.
            case cancel
            case destructive
        }

        public let title: String
        public let role: Role

        public init(_ title: String, role: Role = .normal) {
            self.title = title
            self.role = role
        }

        public static let ok: Button = Button("OK")
        public static let cancel: Button = Button("Cancel", role: .cancel)
    }

    public let title: String
    public let message: String
    /// Never empty. The focus starts on the first.
    public let buttons: [Button]
    let completion: @MainActor (Button) -> Void
    var question: Question?

    /// - Parameter completion: Called with the chosen button, after the alert has gone.
    public init(
        title: String, message: String, buttons: [Button] = [.ok],
        completion: @escaping @MainActor (Button) -> Void = { _ in }
    ) {
        self.title = title
        self.message = message
        self.buttons = buttons.isEmpty ? [.ok] : buttons
        self.completion = completion
    }

    /// The button that Esc chooses, if there is a safe one.
    package var cancelButton: Button? {
        buttons.count == 1 ? buttons.first : buttons.first { $0.role == .cancel }
    }

    /// Alerts are equal when they look the same.
    public static func == (lhs: Alert, rhs: Alert) -> Bool {
        (lhs.title, lhs.message, lhs.buttons) == (rhs.title, rhs.message, rhs.buttons)
    }
}

/// Stands for a task that is waiting for an alert's answer.
final class Question: Sendable {
    private let answers: AsyncStream<Alert.Button>.Continuation

    init(_ answers: AsyncStream<Alert.Button>.Continuation) { self.answers = answers }

    /// Lets the task go on without an answer.
    func abandon() { answers.finish() }
}
