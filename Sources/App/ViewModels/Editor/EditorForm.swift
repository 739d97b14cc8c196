import PosternModel
import PosternPresentation
import PosternWording

/// How one kind of item is laid out in the editor. A field's label and the reading of its text come from the model.
public struct EditorForm<Content: ItemContent> {
    /// One field of the form.
    struct Row {
        let name: FieldName
        var placeholder: String = ""
        var rules: [FieldRule] = []
        var isAdvanced: Bool = false
        /// The only options to offer, if not all that the field has.
        var options: [String]?
        /// Whether a field that can hold many lines gets only one.
        var isOneLine: Bool = false
    }

    let newTitle: String
    let editTitle: String
    /// The field that holds the long text, which the person's own editor gets.
    let textField: FieldName
    /// Whether the item can be sent to another account.
    let offersAccounts: Bool
    let rows: (Account, DateWording) -> [Row]
    /// Whether the account has a row even if there is no other to choose.
    var showsOnlyAccount: Bool = true
    /// The texts of fields that are not to be worded as their type alone would have it.
    var ownTexts: (Content) -> [FieldName: String] = { _ in [:] }
    /// What is being answered, if the item is a reply.
    var reply: (Content) -> CommentContent? = { _ in nil }

    func fields(in account: Account, dates: DateWording) -> [Field] {
        rows(account, dates).compactMap { row in
            guard let wording = FieldWording(row.name, of: Content.self, dates: dates) else { return nil }
            return Field(
                row.name.rawValue, label: wording.label, placeholder: row.placeholder,
                kind: row.options.map(FieldKind.choice) ?? (row.isOneLine ? .text : wording.kind),
                rules: row.rules + [wording.rule],
                isAdvanced: row.isAdvanced)
        }
    }
}

extension EditorForm<CommentContent> {
    public static var reply: Self {
        EditorForm(
            newTitle: "Reply", editTitle: "Reply", textField: .body, offersAccounts: false,
            rows: { _, _ in [Row(name: .body, rules: [.required])] }, reply: { $0 })
    }
}
