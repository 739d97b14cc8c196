import PosternKit
import PosternViewModels
import PosternWording

/// The fields in conflict, above the two versions of the selected one.
final class ConflictScreen: Screen {
    private static let mostFieldRows: Int = 6

    init(_ viewModel: ConflictViewModel) {
        let field = viewModel.list.selectedRow.map { $0?.id }
        let mine = Pager(viewModel.$mine, document: field)
        let theirs = Pager(viewModel.$theirs, document: field)
        let sides = Stack(.horizontal, spacing: 2, [Self.side("Mine", mine), Self.side("Theirs", theirs)])
        let fields = ListView(viewModel.list, row: StandardRow.init(line:))
        let rows: [Stack.Item] = [
            .fixed(min(viewModel.fieldCount, Self.mostFieldRows), fields), .fixed(1, Divider()), .flexible(sides),
        ]
        super.init(viewModel: viewModel, content: Stack(.vertical, rows))

        on(.takeMine, perform: viewModel.minePressed)
        on(.takeTheirs, perform: viewModel.theirsPressed)
        on(.edit.hinted("edit"), when: { viewModel.canEdit }, perform: viewModel.editPressed)
        on(.pageDown.hinted("scroll")) { for pager in [mine, theirs] { pager.move(.pageDown) } }
        on(.pageUp) { for pager in [mine, theirs] { pager.move(.pageUp) } }
        onMovement(hint: "field", perform: viewModel.list.move)
    }

    private static func side(_ title: String, _ pager: Pager) -> Stack.Item {
        .flexible(Stack(.vertical, [.fixed(1, Label(" \(title)", style: .heading)), .flexible(pager)]))
    }
}
