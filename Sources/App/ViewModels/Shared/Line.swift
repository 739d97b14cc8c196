import PosternPresentation

/// A row of one of the short lists, with the value that it stands for.
public struct Line<Value: Equatable & Sendable>: Identifiable, Equatable, Sendable {
    public let id: String
    public var icon: String = " "
    public let text: String
    public let columns: [Column]
    let value: Value
}

extension Line: TextPresentable, IconPresentable, ColumnsPresentable {}

extension ListModel {
    /// Shows rows that are already in memory. The cursor stays on its row.
    func show(_ rows: [Row]) {
        replaceSource(ArraySource(rows), keepingSelection: true)
    }
}
