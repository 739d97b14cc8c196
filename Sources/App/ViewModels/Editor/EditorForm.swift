import PosternCalendar
import PosternModel
import PosternPresentation
import PosternServices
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
    }

    let newTitle: String
    let editTitle: String
    /// The field that holds the long text, which the person's own editor gets.
    let textField: FieldName
    /// Whether the item can be sent to another account.
    let offersAccounts: Bool
    let rows: (Account, DateWording) -> [Row]
    /// How the question before a public save names it.
    var question: (_ new: Content, _ old: Content, DateWording) -> (verb: String, subject: String) = { new, _, _ in
        ("Save", new.label.quoted)
    }
    /// What is being answered, if the item is a reply.
    var reply: (Content) -> CommentContent? = { _ in nil }

    func fields(in account: Account, dates: DateWording) -> [Field] {
        rows(account, dates).compactMap { row in
            guard let wording = FieldWording(row.name, of: Content.self, dates: dates) else { return nil }
            return Field(
                row.name.rawValue, label: wording.label, placeholder: row.placeholder,
                kind: row.options.map(FieldKind.choice) ?? wording.kind, rules: row.rules + [wording.rule],
                isAdvanced: row.isAdvanced)
        }
    }
}

extension EditorForm<PostContent> {
    public static var post: Self {
        EditorForm(
            newTitle: "New post", editTitle: "Edit post", textField: .body, offersAccounts: true,
            rows: { account, dates in
                let statuses = PostStatus.allCases.filter(account.capabilities.postStatuses.contains)
                return [
                    Row(name: .title),
                    Row(name: .body),
                    Row(name: .tags, placeholder: "with commas between", isAdvanced: true),
                    Row(name: .categories, placeholder: "with commas between", isAdvanced: true),
                    Row(name: .status, isAdvanced: true, options: statuses.map(\.rawValue)),
                    Row(
                        name: .date, placeholder: "one to come schedules it", rules: [.aheadIfScheduled(dates)],
                        isAdvanced: true),
                    Row(name: .format, isAdvanced: true),
                ]
            },
            question: { new, old, dates in
                if new.status == .scheduled, let date = new.date, new.status != old.status || date != old.date {
                    return ("Schedule", "\(new.label.quoted) for \(dates.full(date))")
                }
                return (new.status == .published && old.status != .published ? "Publish" : "Save", new.label.quoted)
            })
    }
}

extension EditorForm<CommentContent> {
    public static var reply: Self {
        EditorForm(
            newTitle: "Reply", editTitle: "Reply", textField: .body, offersAccounts: false,
            rows: { _, _ in [Row(name: .body, rules: [.required])] }, reply: { $0 })
    }
}

// A date that cannot be read is reported by its own field, so these rules pass over it.
extension FieldRule {
    /// Without this, choosing to schedule and leaving the date as it is would publish at once.
    fileprivate static func aheadIfScheduled(_ dates: DateWording) -> FieldRule {
        FieldRule { _, values in
            guard values.text(FieldName.status.rawValue) == PostStatus.scheduled.rawValue else { return nil }
            let when = try? dates.when(values.text(FieldName.date.rawValue))
            let isAhead = when.map { $0.date(in: dates.zone) > dates.now } ?? false
            return isAhead ? nil : "A scheduled post needs a date that is still to come."
        }
    }
}
