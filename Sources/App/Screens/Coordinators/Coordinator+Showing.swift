import PosternKit
import PosternViewModels

extension Coordinator {
    /// Presents a choice, and reports the option that is picked.
    func show(_ choice: Choice, answering choices: Choices) {
        let options = choice.options.enumerated().map {
            PickerOption($1.title, detail: $1.detail, value: Choice.Answer.option($0))
        }
        let picker = PickerViewModel(title: choice.title, options: options, selectedIndex: choice.selectedIndex)
        if let label = choice.textLabel { picker.optionForText = { PickerOption("\(label): \($0)", value: .text($0)) } }
        picker.completer = choices.completer
        pick(from: picker, completion: choices.answered)
    }
}

extension Screen {
    /// The same screen, which now shows notices whenever it is on top.
    func showing(_ notices: Notices) -> Screen {
        add(
            Behavior { event, screen in
                switch event {
                case .willAppear: notices.startShowing(on: screen.viewModel)
                case .didDisappear, .willClose: notices.stopShowing(on: screen.viewModel)
                }
            })
        return self
    }
}
