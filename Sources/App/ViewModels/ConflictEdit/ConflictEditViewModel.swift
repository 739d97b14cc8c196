import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The form in which a third version of a hunk or a field is written.
public final class ConflictEditViewModel: FormViewModel, Routing {
    public typealias Needs = HasClock & HasDrafts & HasTerminalLender

    public enum Route: Equatable {
        case finished(FieldValue)
    }

    public let routes: Routes<Route> = Routes()

    private let edit: ConflictEdit
    private let needs: any Needs
    private let keeper: DraftKeeper
    private var isInExternalEditor: Bool = false
    private var wasUsed: Bool = false

    public init(_ edit: ConflictEdit, needs: any Needs) {
        self.edit = edit
        self.needs = needs
        keeper = needs.drafts.keeper(ofAnswerTo: edit.question, in: edit.review.detail.issue)
        let key = edit.field.rawValue
        let wording = FieldWording(edit.field, of: edit.kind.contentType, dates: DateWording(clock: needs.clock))
        let fields = wording.map { [Field(key, label: $0.label, kind: $0.kind, rules: [$0.rule, .hasNoMarkers])] }
        super.init(
            form: Form(title: edit.title, fields: fields ?? [], submitTitle: "Use this"),
            values: FormValues([key: .text(edit.text)]))

        note = edit.theirText.map { [Paragraph("Theirs: \($0)", .secondary)] } ?? []
        onSubmit = { [weak self] values in
            guard let self, let value = try wording?.value(of: values.text(key)) else { return }
            wasUsed = true
            routes.send(.finished(value))
        }
        attempt {
            guard let left = try keeper.textLeftOutside()?.text(replacing: edit.text), left != edit.text else {
                return
            }
            set(key, to: .text(left))
            showStatus("This is what your editor had saved when Postern ended.")
        }
        if edit.startsOutside { editOutsidePressed() }
    }

    public override func close() {
        let typed = values.text(edit.field.rawValue)
        if !wasUsed, typed != edit.text, [.title, edit.review.detail.textField].contains(edit.field) {
            needs.drafts.keepUnused(
                edit.review.values(writing: .text(typed), for: edit.question), of: edit.review.detail.issue)
        }
        if !isInExternalEditor { keeper.didSave() }
        super.close()
    }

    public func editOutsidePressed() {
        let key = edit.field.rawValue
        run(failureTitle: "Could not use your editor") { [self] in
            isInExternalEditor = true
            defer { isInExternalEditor = false }
            let text = OutsideText(values.text(key), format: edit.format)
            set(key, to: .text(try await editOutside(text, keeper: keeper, needs: needs)))
            focus(key)
        }
    }
}

extension FieldRule {
    fileprivate static let hasNoMarkers: FieldRule = .check { text in
        TextConflict.hasMarkers(text) ? ResolutionError.markersLeft.description : nil
    }
}
