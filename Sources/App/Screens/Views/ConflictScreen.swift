import PosternKit
import PosternViewModels

/// The fields in conflict, and the two versions of the selected one side by side.
final class ConflictScreen: Screen {
    init(_ viewModel: ConflictViewModel) {
        let list = ListView(viewModel.list) { StandardRow($0).withIcon($0).withColumns($0) }
        let field = viewModel.list.selectedRow.map { $0?.id }
        let pagers = [Pager(viewModel.$mine, document: field), Pager(viewModel.$theirs, document: field)]
        let sides = zip(["Mine", "Theirs"], pagers).map { title, pager in
            Stack.Item.flexible(Stack(.vertical, [.fixed(1, Label(" \(title)", style: .heading)), .flexible(pager)]))
        }
        let rows: [Stack.Item] = [
            .fixed(min(viewModel.fieldCount, 6), list), .fixed(1, Divider()),
            .flexible(Stack(.horizontal, spacing: 2, sides)),
        ]
        super.init(viewModel: viewModel, content: Stack(.vertical, rows))
        on(.takeMine, perform: viewModel.minePressed)
        on(.takeTheirs, perform: viewModel.theirsPressed)
        on(.edit.hinted("edit"), when: { viewModel.canEdit }, perform: viewModel.editPressed)
        on(.pageDown.hinted("scroll")) { for pager in pagers { pager.move(.pageDown) } }
        on(.pageUp) { for pager in pagers { pager.move(.pageUp) } }
        onMovement(hint: "field", perform: viewModel.list.move)
    }
}
