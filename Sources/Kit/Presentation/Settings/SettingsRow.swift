/// One row of the settings screen: what it shows, and what choosing it does.
///
/// The screen draws whichever of ``IconPresentable``, ``SwitchPresentable`` and ``ChoicePresentable`` the row's
/// ``TextPresentable`` also conforms to.
@MainActor
public struct SettingsRow {
    let content: (Settings) -> any TextPresentable
    let choose: (Settings) -> Void

    /// A setting that is on or off, shown by a presentable of your own.
    public static func toggle<Content: TextPresentable & SwitchPresentable>(
        _ setting: Setting<Bool>, content: @escaping (_ isOn: Bool) -> Content
    ) -> SettingsRow {
        SettingsRow(content: { content($0[setting]) }, choose: { $0[setting].toggle() })
    }

    /// A setting that is on or off.
    public static func toggle(_ text: String, icon: String = " ", _ setting: Setting<Bool>) -> SettingsRow {
        toggle(setting) { SwitchLine(text: text, icon: icon, isOn: $0) }
    }

    /// A setting that steps through options, given as titles with their values.
    public static func choice<Value>(
        _ text: String, icon: String = " ", _ setting: Setting<Value>, options: KeyValuePairs<String, Value>
    ) -> SettingsRow {
        SettingsRow { settings in
            let value = settings[setting]
            return ChoiceLine(text: text, icon: icon, choice: options.first { $0.value == value }?.key ?? "\(value)")
        } choose: { settings in
            let value = settings[setting]
            let next = options.drop { $0.value != value }.dropFirst().first ?? options.first
            settings[setting] = next?.value ?? value
        }
    }

    /// A row that only reports being chosen, such as one that leads to another screen.
    public static func link(_ text: String, icon: String = " ", onChosen: @escaping @MainActor () -> Void)
        -> SettingsRow
    {
        SettingsRow(content: { _ in LinkLine(text: text + "…", icon: icon) }, choose: { _ in onChosen() })
    }

    /// The row for ``Setting/theme``.
    public static let theme: SettingsRow = choice(
        "Theme", icon: "◐", .theme,
        options: ["Terminal default": .terminal, "Dark": .dark, "Light": .light, "High contrast": .highContrast])

    /// The row for ``Setting/mouse``.
    public static let mouse: SettingsRow = toggle("Mouse", icon: "↖", .mouse)
}

private struct SwitchLine: TextPresentable, IconPresentable, SwitchPresentable {
    let text: String
    let icon: String
    let isOn: Bool
    var switchAppearance: SwitchAppearance { .toggle }
}

private struct ChoiceLine: TextPresentable, IconPresentable, ChoicePresentable {
    let text: String
    let icon: String
    let choice: String
}

private struct LinkLine: TextPresentable, IconPresentable {
    let text: String
    let icon: String
}
