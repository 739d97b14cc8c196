import PosternCalendar
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore

/// Content that the editor can show as a form.
public protocol FormContent: ItemContent {
    /// The field that holds the long text.
    static var textField: FieldName { get }

    /// The fields of the form, each under its ``FieldName``.
    static func formFields(account: Account, dates: DateWording) -> [Field]

    /// Makes the fields agree with each other, before it is saved.
    mutating func settle(changed: Set<FieldName>, dates: DateWording)

    /// Whether the visitors of the account's site see it.
    func isPublic(in account: Account) -> Bool

    static func move(_ item: Item<Self>, to account: Account, in transaction: Transaction) throws -> ItemID
    /// How a question names the saving of this content.
    func saving(over old: Self, dates: DateWording) -> (verb: String, subject: String)
    /// Checks a saved edit, and makes whatever changes to other items follow from it.
    static func finishEdit(of item: Item<Self>, from old: Self, in transaction: Transaction) throws
}

extension FormContent {
    public func saving(over old: Self, dates: DateWording) -> (verb: String, subject: String) { ("Save", label.quoted) }

    public static func finishEdit(of item: Item<Self>, from old: Self, in transaction: Transaction) {}
}

extension Field {
    /// A field that is checked by reading its text as the item's field would.
    fileprivate init(
        _ name: FieldName, _ placeholder: String = "", kind: FieldKind = .text, rules: [FieldRule] = [],
        isAdvanced: Bool = false, dates: DateWording
    ) {
        let wording = FieldWording(name: name, dates: dates)
        self.init(
            name.rawValue, label: wording.label, placeholder: placeholder, kind: kind, rules: rules + [wording.rule],
            isAdvanced: isAdvanced)
    }
}

extension PostContent: FormContent {
    public static let textField: FieldName = .body

    public static func formFields(account: Account, dates: DateWording) -> [Field] {
        let statuses = PostStatus.allCases.filter(account.capabilities.postStatuses.contains).map(\.rawValue)
        // Otherwise choosing to schedule, and leaving the date, would publish at once.
        let ahead = FieldRule { _, values in
            guard values.text(FieldName.status.rawValue) == PostStatus.scheduled.rawValue else { return nil }
            let date = (try? dates.when(values.text(FieldName.date.rawValue)))?.date(in: dates.zone)
            return date ?? dates.now > dates.now ? nil : "A scheduled post needs a date that is still to come."
        }
        return [
            Field(.title, dates: dates), Field(.body, kind: .multiline, dates: dates),
            Field(.tags, "with commas between", isAdvanced: true, dates: dates),
            Field(.categories, "with commas between", isAdvanced: true, dates: dates),
            Field(.status, kind: .choice(statuses), isAdvanced: true, dates: dates),
            Field(.date, "one to come schedules it", rules: [ahead], isAdvanced: true, dates: dates),
            Field(.format, kind: .choice(TextFormat.allCases.map(\.rawValue)), isAdvanced: true, dates: dates),
        ]
    }

    public mutating func settle(changed: Set<FieldName>, dates: DateWording) {
        guard !changed.isDisjoint(with: [.status, .date]), status == .published || status == .scheduled else { return }
        status = date ?? dates.now > dates.now ? .scheduled : .published
    }

    public func saving(over old: PostContent, dates: DateWording) -> (verb: String, subject: String) {
        if status == .scheduled, let date, status != old.status || date != old.date {
            return ("Schedule", "\(label.quoted) for \(dates.full(date))")
        }
        return (status == .published && old.status != .published ? "Publish" : "Save", label.quoted)
    }
}

extension TodoContent: FormContent {
    public static let textField: FieldName = .notes

    public static func formFields(account: Account, dates: DateWording) -> [Field] {
        let order = FieldRule { _, values in
            let days = [FieldName.start, .due].map { (try? dates.when(values.text($0.rawValue)))?.day(in: dates.zone) }
            guard let start = days[0], let due = days[1], due < start else { return nil }
            return "It cannot be due before it starts, on \(dates.full(.day(start)))."
        }
        return [
            Field(.title, rules: [.required], dates: dates),
            Field(.due, "tomorrow 9am, fri, 1 March", rules: [order], dates: dates),
            Field(.priority, "1, the highest, to 9", dates: dates), Field(.list, dates: dates),
            Field(.tags, "with commas between", dates: dates),
            Field(.recurrence, "every month, weekdays", dates: dates), Field(.notes, kind: .multiline, dates: dates),
            Field(.start, isAdvanced: true, dates: dates), Field(.link, isAdvanced: true, dates: dates),
        ]
    }

    public mutating func settle(changed: Set<FieldName>, dates: DateWording) {
        guard changed.contains(.recurrence), let recurrence, due == nil, start == nil else { return }
        due = .day(Repetition.firstDay(of: recurrence, from: dates.today))
    }

    public static func finishEdit(of todo: Todo, from old: TodoContent, in transaction: Transaction) throws {
        try transaction.finishEdit(of: todo, from: old)
    }
}

extension CommentContent: FormContent {
    public static let textField: FieldName = .body

    public static func formFields(account: Account, dates: DateWording) -> [Field] {
        [Field(.body, kind: .multiline, rules: [.required], dates: dates)]
    }

    public mutating func settle(changed: Set<FieldName>, dates: DateWording) { date = date ?? dates.now }

    public func isPublic(in account: Account) -> Bool { account.capabilities[.comment] != nil }

    /// A comment stays with its post.
    public static func move(_ item: Comment, to account: Account, in transaction: Transaction) -> ItemID { item.id }
}
