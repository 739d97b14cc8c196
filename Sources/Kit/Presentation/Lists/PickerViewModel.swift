import PosternBindings

/// One thing that a picker offers.
public struct PickerOption<Value> {
    let title: String
    let detail: String
    let value: Value

    /// - Parameter detail: Shown at the right. Typing finds it too.
    public init(_ title: String, detail: String = "", value: Value) {
        self.title = title
        self.detail = detail
        self.value = value
    }
}

package struct PickerLine: Identifiable, Equatable {
    package let id: Int
    package let title: String
    package let detail: String
}

/// A short list that is narrowed by typing, from which one option is picked.
public final class PickerViewModel<Value>: ViewModel {
    /// Each of its words must be in an option, in any order and case.
    public let filter: MutableObservable<String> = MutableObservable("")
    /// Called with the value of the option picked.
    public var onPicked: (@MainActor (Value) -> Void)?
    package let list: ListModel<PickerLine> = ListModel()
    /// Makes an option of whatever has been typed, which is offered after those that match it.
    public var optionForText: (@MainActor (String) -> PickerOption<Value>)?
    /// Finishes what has been typed, on Tab. It returns the whole new text.
    public var completer: (@MainActor (String) -> String)?
    private let options: [PickerOption<Value>]
    private var typedOption: PickerOption<Value>?

    /// - Parameter selectedIndex: The option that the cursor starts on.
    public init(title: String, options: [PickerOption<Value>], selectedIndex: Int = 0) {
        self.options = options
        super.init(title: title)
        filter.observe { [weak self] in self?.narrow(to: $0) }.store(in: subscriptions)
        list.select(selectedIndex)
    }

    /// Moves the cursor among the options.
    public func move(_ movement: Movement) { list.move(movement) }

    /// Picks the option under the cursor, if the filter has left any.
    public func pickPressed() {
        guard let line = list.selection, let option = line.id < options.count ? options[line.id] : typedOption else {
            return
        }
        onPicked?(option.value)
    }

    /// Lets ``completer`` finish what has been typed.
    public func completePressed() {
        if let completer { filter.value = completer(filter.value) }
    }

    public override func close() {
        super.close()
        onPicked = nil
        optionForText = nil
        completer = nil
    }

    /// Titles that start with what was typed come first, then those with a word that does.
    private func narrow(to filter: String) {
        let words = filter.lowercased().split(whereSeparator: \.isWhitespace)
        var ranks: [[PickerLine]] = [[], [], []]
        for (index, option) in options.enumerated() {
            let text = "\(option.title) \(option.detail)".lowercased()
            guard words.allSatisfy({ text.firstRange(of: $0) != nil }) else { continue }
            let word = text.split(separator: " ").firstIndex { $0.hasPrefix(words.first ?? "") }
            ranks[word.map { min($0, 1) } ?? 2].append(
                PickerLine(id: index, title: option.title, detail: option.detail))
        }
        typedOption = words.isEmpty ? nil : optionForText?(filter)
        if let typedOption {
            ranks.append([PickerLine(id: options.count, title: typedOption.title, detail: typedOption.detail)])
        }
        list.replaceSource(ArraySource(Array(ranks.joined())))
    }
}
