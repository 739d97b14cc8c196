import PosternKit

/// A row that is every kind of presentable.
struct Item: Identifiable, Equatable, TextPresentable, IconPresentable, SwitchPresentable, ColumnsPresentable {
    let text: String
    var isOn = false
    var switchAppearance = SwitchAppearance.checkbox

    var id: String { text }
    var icon: String { "★" }
    var columns: [Column] {
        [Column("Eve Holt", width: 8), Column("Tue", width: 5, alignment: .trailing, priority: 1)]
    }
}
