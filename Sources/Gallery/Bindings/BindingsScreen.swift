import PosternKit

/// Controls laid out by hand, each beside the kind of binding that it shows.
final class BindingsScreen: Screen {
    init(_ viewModel: BindingsViewModel) {
        let field = TextField(placeholder: "your name")
        let twin = TextField(placeholder: "the same value")
        let chooser = Chooser(BindingsViewModel.greetings)
        let toggle = Switch("Loudly")
        let button = Button("Clear", isEnabled: viewModel.canClear, action: viewModel.clearPressed)
        let rows: [(String, any View)] = [
            ("Both ways", field), ("", twin), ("", chooser), ("", toggle), ("", button), ("", Divider()),
            ("One way", Label("The title follows the name", style: .secondary)),
            ("Map", Label(viewModel.length)),
            ("Combine", Label(viewModel.sentence, style: .heading)),
            ("Timer", Label(viewModel.$seconds.map { "\($0) s on this screen" })),
        ]
        let lines = rows.map { Stack.Item.fixed(1, Stack(.horizontal, [.fixed(12, Label($0)), .flexible($1)])) }
        super.init(
            viewModel: viewModel,
            content: Stack(.vertical, spacing: 1, lines).padded(horizontal: 2, maximumWidth: 60))

        viewModel.name.bindBothWays(to: field.text).store(in: subscriptions)
        viewModel.name.bindBothWays(to: twin.text).store(in: subscriptions)
        viewModel.greeting.bindBothWays(to: chooser.choice).store(in: subscriptions)
        viewModel.isLoud.bindBothWays(to: toggle.isOn).store(in: subscriptions)
        moveFocus(among: [field, twin, chooser, toggle, button])
    }
}
