import PosternKit

struct Fruit: Identifiable, Equatable {
    let name: String
    let grams: Int
    var isRipe = false

    var id: String { name }
}

extension Fruit: TextPresentable, SwitchPresentable, ColumnsPresentable {
    var text: String { name }
    var isOn: Bool { isRipe }
    var columns: [Column] { [Column("\(grams) g", width: 7, alignment: .trailing)] }
}
