import PosternBindings
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore
import PosternSync

/// Both versions of each field that two sides changed. Nothing is saved until every field is decided.
public final class ConflictViewModel: LinesViewModel<Conflict.Field> {
    @Observed public private(set) var mine: [Paragraph] = []
    @Observed public private(set) var theirs: [Paragraph] = []
    private let attention: SyncIssue
    private let fields: [Conflict.Field]
    private var choices: [FieldName: FieldValue] = [:]

    public init(_ attention: SyncIssue, needs: any Needs) {
        self.attention = attention
        fields = if case .conflict(.fields(let fields)) = attention.state { fields } else { [] }
        super.init(title: "Conflict in \(attention.label.quoted)", emptyText: "", needs: needs)
        list.selectedRow.map { $0?.value }.observe { [weak self] field in
            guard let self, let field else { return }
            let comparison = comparison(of: field)
            (mine, theirs) = (comparison.paragraphs(ofMine: true), comparison.paragraphs(ofMine: false))
        }.store(in: subscriptions)
    }

    public var fieldCount: Int { fields.count }
    public var canEdit: Bool { selection.map { wording(of: $0).canBeTyped } ?? false }

    public func minePressed() { selection.map { decide($0, $0.mine) } }
    public func theirsPressed() { selection.map { decide($0, $0.theirs) } }

    public func editPressed() {
        guard let field = selection else { return }
        let wording = wording(of: field)
        let isLong = field.name == .body || field.name == .notes
        let unmarked = FieldRule.check { text in
            text.split(whereSeparator: \.isNewline).contains {
                $0 == Comparison.markers[0] || $0 == Comparison.markers[2]
            } ? "Take out the lines that mark the two versions." : nil
        }
        let key = field.name.rawValue
        let form = Form(
            title: title,
            fields: [
                Field(key, label: wording.label, kind: isLong ? .multiline : .text, rules: [wording.rule, unmarked])
            ], submitTitle: "Use this")
        let text =
            choices[field.name].map(wording.text)
            ?? (isLong ? comparison(of: field).merged : wording.text(of: field.mine))
        let editor = FormViewModel(form: form, values: FormValues([key: .text(text)]))
        if !isLong { editor.note = [Paragraph("Theirs: \(wording.text(of: field.theirs))", .secondary)] }
        editor.onSubmit = { [weak self] values in
            let value = try wording.value(of: values.text(key))
            self?.onRoute?(.back(nil))
            self?.decide(field, value)
        }
        onRoute?(.form(editor))
    }

    override func lines(_ reader: Reader) -> [Line<Conflict.Field>] {
        fields.map { field in
            let choice = choices[field.name].map {
                $0 == field.mine ? "mine" : $0 == field.theirs ? "theirs" : "edited"
            }
            return Line(
                id: field.name.rawValue, icon: choice == nil ? "?" : "✓", text: wording(of: field).label,
                columns: [
                    Column(
                        choice ?? "undecided", width: 9, style: choice == nil ? .secondary : .accent,
                        alignment: .trailing)
                ], value: field)
        }
    }

    private func wording(of field: Conflict.Field) -> FieldWording { FieldWording(name: field.name, dates: dates) }

    private func comparison(of field: Conflict.Field) -> Comparison {
        Comparison(mine: wording(of: field).text(of: field.mine), theirs: wording(of: field).text(of: field.theirs))
    }

    private func decide(_ field: Conflict.Field, _ value: FieldValue) {
        choices[field.name] = value
        reload()
        if let next = fields.first(where: { choices[$0.name] == nil }) { return list.select(next.name.rawValue) }
        run { [self, attention, choices] in
            let site = workspace.account(attention.account)?.site
            let message =
                "The versions that you did not choose are dropped" + (site.map { ", here and on \($0)." } ?? ".")
            guard
                await choose(title: "Save these choices?", message: message, buttons: [Alert.Button("Save"), .cancel])
                    .role != .cancel
            else { return }
            try await workspace.perform("resolve \(attention.label.quoted)", site: attention.kind == .todo ? nil : site)
            { try $0.syncIssues.resolve(attention, .values(choices)) }
            onRoute?(.back("Resolved."))
        }
    }
}
