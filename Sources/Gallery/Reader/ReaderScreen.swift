import PosternKit

final class ReaderScreen: Screen {
    init(_ viewModel: ReaderViewModel) {
        let pager = Pager(Observable(viewModel.paragraphs))
        super.init(viewModel: viewModel, content: pager.padded(horizontal: 2, maximumWidth: 100))
        add(.hideTitleBar)
        drive(pager)
        on(.copy, perform: viewModel.copyPressed)
    }
}
