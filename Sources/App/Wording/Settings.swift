import PosternModel
import PosternPresentation

extension Setting<Bool> {
    public static var relativeDates: Self { Setting("relative-dates", default: true) }
    public static var marksReadOnOpening: Self { Setting("mark-read-on-opening", default: true) }
    public static var showsPreview: Self { Setting("preview", default: true) }
    public static var showsFinishedTodos: Self { Setting("show-finished-todos", default: true) }
}

extension Setting<Int> {
    /// In minutes; 0 means never by the clock.
    public static var syncInterval: Self { Setting("sync-interval", default: 15) }
    /// For how many days a read article stays; 0 means for ever.
    public static var keepsArticles: Self { Setting("keep-articles", default: 0) }
}

extension Setting<PostOrder> {
    public static var postOrder: Self { Setting("post-order", default: .newest) }
}

extension SettingsRow {
    /// The settings as the settings screen lists them.
    public static var postern: [SettingsRow] {
        [
            .theme,
            .mouse,
            .toggle("Relative dates", icon: "◷", .relativeDates),
            .toggle("Mark read on opening", icon: "●", .marksReadOnOpening),
            .toggle("Show finished to-dos", icon: "✓", .showsFinishedTodos),
            .choice(
                "Sync interval", icon: "↑", .syncInterval,
                options: ["5 minutes": 5, "15 minutes": 15, "1 hour": 60, "Never": 0]),
            .toggle("Preview in wide windows", icon: "›", .showsPreview),
            .choice(
                "Keep read articles", icon: "◷", .keepsArticles,
                options: ["For ever": 0, "A year": 365, "3 months": 90, "A month": 30]),
        ]
    }
}
