import PosternKit
import PosternViewModels
import PosternWording

/// A row for each account, above the facts of the selected one.
final class AccountsScreen: Screen {
    init(_ viewModel: AccountsViewModel) {
        let content = ListAndDetail(
            viewModel.list, detail: viewModel.$detail, emptyText: "No accounts.", row: StandardRow.init(line:))
        super.init(viewModel: viewModel, content: content)

        onMovement(perform: viewModel.list.move)
        on(.open.hinted("log in"), when: { viewModel.needsLogin }, perform: viewModel.logInPressed)
        on(.open.hinted("show all"), when: { viewModel.isNarrowed }, perform: viewModel.narrowPressed)
        on(.open.hinted("only this"), perform: viewModel.narrowPressed)
        on(.new.hinted("add"), perform: viewModel.addPressed)
        on(.edit.hinted("rename"), perform: viewModel.renamePressed)
        on(.logOut, when: { viewModel.isLoggedIn }, perform: viewModel.logOutPressed)
        on(.delete.hinted("remove"), perform: viewModel.removePressed)
    }
}
