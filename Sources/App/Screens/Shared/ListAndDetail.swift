import PosternKit
import PosternViewModels

/// A list, with more about its selection beneath it. An empty list has the whole room for its message.
struct ListAndDetail: View {
    let detail: Pager

    private let list: any View
    private let both: Stack
    private let isEmpty: Observable<Bool>

    /// - Parameter shares: How the height is divided.
    init<Row>(
        _ model: ListModel<Row>, detail: Observable<[Paragraph]>, emptyText: String,
        shares: (list: Int, detail: Int) = (2, 1),
        row: @escaping @MainActor (Row) -> StandardRow
    ) {
        let pager = Pager(detail, document: model.selectedRow.map { $0?.id })
        self.detail = pager
        list = ListView(model, emptyText: emptyText, row: row)
        both = Stack(
            .vertical,
            [
                .flexible(list, weight: shares.list), .fixed(1, Divider()),
                .flexible(pager.padded(horizontal: 1), weight: shares.detail),
            ])
        isEmpty = model.selectedRow.map { $0 == nil }
    }

    func draw(on surface: Surface) {
        if surface.watch(isEmpty) {
            list.draw(on: surface)
        } else {
            both.draw(on: surface)
        }
    }
}

extension StandardRow {
    init<Value>(line: Line<Value>) {
        self = StandardRow(line).withIcon(line).withColumns(line)
    }
}
