import PosternKit

final class NotebookScreen: FormScreen {
    init(_ viewModel: NotebookViewModel) {
        super.init(form: viewModel)
        content = SidePane(content, pane: PassageView(viewModel.passage).padded(horizontal: 1), minimumWidth: 120)
        position = viewModel.document.$wordCount.map { "\($0) words" }
        drive(viewModel.document) { viewModel.focus("notes") }
    }
}
