import PosternPresentation

/// A list of options from which the person is to pick one.
public struct Choice: Equatable, Sendable {
    public struct Option: Equatable, Sendable {
        public let title: String
        public let detail: String
    }

    public enum Answer: Equatable, Sendable {
        case option(Int)
        case text(String)
    }

    public let title: String
    public let options: [Option]
    /// The option that the cursor starts on.
    public let selectedIndex: Int
    /// What a typed text is taken for. Nil if typing only narrows the options.
    public let textLabel: String?
}

/// Offers a view model's choices as routes, and remembers what each option does until one is picked.
@MainActor
public final class Choices {
    struct Option {
        let title: String
        var detail: String = ""
        let action: @MainActor () -> Void
    }

    /// An answer that is typed rather than picked.
    struct TextOption {
        let label: String
        var completer: (@MainActor (String) -> String)?
        let action: @MainActor (String) -> Void
    }

    private let show: @MainActor (Choice) -> Void
    private var offered: [Option] = []
    private var offeredText: TextOption?

    init(show: @escaping @MainActor (Choice) -> Void) {
        self.show = show
    }

    /// What Tab does to an answer that is being typed.
    public var completer: (@MainActor (String) -> String)? { offeredText?.completer }

    public func answered(_ answer: Choice.Answer) {
        let textOption = offeredText
        offeredText = nil
        switch answer {
        case .option(let index): optionPicked(at: index)
        case .text(let text): textOption?.action(text)
        }
    }

    private func optionPicked(at index: Int) {
        guard offered.indices.contains(index) else { return }
        let option = offered[index]
        offered = []
        option.action()
    }

    /// An action must not keep the view model alive: a choice that is dismissed is remembered until the next one.
    func offer(_ title: String, options: [Option], selectedIndex: Int = 0, orText text: TextOption? = nil) {
        offered = options
        offeredText = text
        let shown = options.map { Choice.Option(title: $0.title, detail: $0.detail) }
        show(Choice(title: title, options: shown, selectedIndex: selectedIndex, textLabel: text?.label))
    }
}
