import PosternPresentation
import PosternWidgets

/// The screen for any app's settings.
public final class SettingsScreen: Screen {
    public init(_ viewModel: SettingsViewModel) {
        let list = ListView(viewModel.list) { Self.row(for: $0.content) }
        super.init(viewModel: viewModel, content: list.padded(maximumWidth: 60))
        onMovement(perform: viewModel.move)
        on(.changeSetting, perform: viewModel.changePressed)
        on(.open.hinted("change"), perform: viewModel.changePressed)
    }

    private static func row(for content: any TextPresentable) -> StandardRow {
        var row = StandardRow(content)
        if let icon = content as? any IconPresentable { row = row.withIcon(icon) }
        if let toggle = content as? any SwitchPresentable { row = row.withSwitch(toggle) }
        if let choice = content as? any ChoicePresentable { row = row.withChoice(choice) }
        return row
    }
}
