import PosternKit
import PosternViewModels
import PosternWording

/// A post that is being written, as it will be read.
final class PostPreviewScreen: Screen {
    init(_ viewModel: PostPreviewViewModel) {
        let pager = Pager(viewModel.$paragraphs)
        super.init(viewModel: viewModel, content: pager.asReadingColumn)
        drive(pager)
        on(.preview.hinted(nil), perform: viewModel.donePressed)
    }
}
