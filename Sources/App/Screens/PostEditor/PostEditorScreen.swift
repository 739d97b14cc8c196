import PosternKit
import PosternModel
import PosternViewModels
import PosternWording

/// A post's title and text or, while one of them has the focus, its other fields.
final class PostEditorScreen: FormScreen {
    init(_ viewModel: PostEditorViewModel) {
        super.init(form: viewModel)
        let fields = formView(omitting: PostEditorViewModel.keysBesideText, title: "Fields")
        let page = WritingPage(
            account: control(for: PostEditorViewModel.accountKey), title: control(for: FieldName.title.rawValue),
            text: control(for: FieldName.body.rawValue), preview: viewModel.sidePreview)
        viewModel.showsFields.observe { [weak self] in self?.content = $0 ? fields : page }.store(in: subscriptions)
        titleBar.status = viewModel.summary
        position = viewModel.wordCount

        let isAtFields: @MainActor () -> Bool = { viewModel.showsFields.value }
        let isAtText: @MainActor () -> Bool = { !viewModel.showsFields.value }
        onlyWhile(isAtFields) {
            on(.backToText, perform: viewModel.focusText)
            on(.pickValue, when: { viewModel.canPickValue }, perform: viewModel.pickValuePressed)
        }
        onlyWhile(isAtText) {
            on(.editOutside.hinted("your editor"), perform: viewModel.editOutsidePressed)
            on(.preview, perform: viewModel.previewPressed)
            on(.insertPicture, perform: viewModel.insertPicturePressed)
            drive(viewModel.document, onFind: viewModel.focusText)
            on(.rawText.hinted("Markdown"), when: { viewModel.showsRawText }, perform: viewModel.rawTextPressed)
            on(.rawText.hinted("HTML"), when: { viewModel.hasRawText }, perform: viewModel.rawTextPressed)
            on(.sidePreview, perform: viewModel.sidePreview.togglePressed)
        }
        on(.editOutside, perform: viewModel.editOutsidePressed)
        on(.preview.hinted(nil), perform: viewModel.previewPressed)
        on(.saveAndStay, perform: viewModel.saveAndStayPressed)
        add(.confirmDiscard(when: { viewModel.isEdited }, onDiscard: viewModel.discardChosen))
    }

    override func nextFieldHint(from part: FormFocus) -> String? {
        part == .field(FieldName.body.rawValue) ? "fields" : super.nextFieldHint(from: part)
    }
}
