import PosternKit
import PosternViewModels

/// The list of questions above the two sides. A tall terminal shows more of the list, and the result beneath.
struct ConflictView: View {
    private static let heightForResult: Int = 32

    private let count: Observable<Int>
    private let list: any View
    private let mine: Pager
    private let theirs: Pager
    private let result: Pager

    init(_ viewModel: ConflictViewModel) {
        let question = viewModel.list.selectedRow.map { $0?.id }
        count = viewModel.$questionCount
        list = ListView(viewModel.list, emptyText: viewModel.emptyText, row: StandardRow.init(line:))
        mine = Pager(viewModel.$mine, document: question)
        theirs = Pager(viewModel.$theirs, document: question)
        result = Pager(viewModel.$result, document: question)
    }

    func scroll(_ movement: Movement) {
        for pager in [mine, theirs, result] { pager.move(movement) }
    }

    func draw(on surface: Surface) {
        let count = surface.watch(count)
        guard count > 0 else { return list.draw(on: surface) }
        let sides = Stack(.horizontal, spacing: 1, [Self.pane("Mine", mine), Self.pane("Theirs", theirs)])
        var rows: [Stack.Item] = [.fixed(min(count, max(surface.height / 5, 1)), list), .flexible(sides, weight: 2)]
        if surface.height >= Self.heightForResult { rows.append(Self.pane("Result", result)) }
        Stack(.vertical, rows).draw(on: surface)
    }

    private static func pane(_ title: String, _ pager: Pager) -> Stack.Item {
        let heading = Divider(caption: [Span(title, .strong)])
        return .flexible(Stack(.vertical, [.fixed(1, heading), .flexible(pager.padded(horizontal: 1))]))
    }
}
