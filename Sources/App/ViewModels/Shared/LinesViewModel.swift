import PosternBindings
import PosternPresentation
import PosternStore

/// A row of one of the lesser lists, with the value that it stands for.
public struct Line<Value: Equatable>: Identifiable, Equatable, TextPresentable, IconPresentable, ColumnsPresentable {
    public let id: String
    public var icon: String = " "
    public let text: String
    public let columns: [Column]
    let value: Value
}

/// A list that is short enough to be read whole, with more about the selection beneath it.
public class LinesViewModel<Value: Equatable & Sendable>: WorkspaceViewModel {
    public let list: ListModel<Line<Value>> = ListModel()
    /// What an empty list says.
    public let emptyText: String
    @Observed public private(set) var detail: [Paragraph] = []

    init(title: String, emptyText: String, needs: any Needs) {
        self.emptyText = emptyText
        super.init(title: title, needs: needs)
        list.selectedRow.observe { [weak self] _ in self?.describeSelection() }.store(in: subscriptions)
    }

    public var hasSelection: Bool { selection != nil }
    var selection: Value? { list.selection?.value }

    /// Each subclass says what the rows are.
    func lines(_ reader: Reader) throws -> [Line<Value>] { [] }

    func detail(of value: Value, reader: Reader) throws -> [Paragraph] { [] }

    override func reload() {
        attempt { list.replaceSource(ArraySource(try workspace.store.read(lines)), keepingSelection: true) }
        describeSelection()
    }

    private func describeSelection() {
        attempt {
            detail = try selection.map { value in try workspace.store.read { try detail(of: value, reader: $0) } } ?? []
        }
    }
}

extension Line: Sendable where Value: Sendable {}
