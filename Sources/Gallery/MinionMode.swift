import PosternKit

/// The worked example of presentables: a row says what it has by conforming, and overrides only the defaults that it
/// wants otherwise. The kit's settings screen draws it without knowing its type.
struct MinionMode: TextPresentable, IconPresentable, SwitchPresentable {
    let isOn: Bool

    var text: String { "Minion Mode" }
    var icon: String { "☺" }
    var switchAppearance: SwitchAppearance { .toggle }
    var onRole: ColorRole { .warning }
}

extension Setting<Bool> {
    static var minionMode: Self { Setting("minion-mode", default: false) }
}

extension SettingsRow {
    static let minionMode = toggle(.minionMode, content: MinionMode.init)
}

extension Settings {
    /// The chosen theme, with its text and lines turned yellow in Minion Mode.
    var galleryTheme: Observable<Theme> {
        observable(.theme).combine(observable(.minionMode)) { name, isMinion in
            Theme(name).recolored(isMinion ? [.primary: .yellow, .accent: .yellow, .border: .yellow] : [:])
        }
    }
}
