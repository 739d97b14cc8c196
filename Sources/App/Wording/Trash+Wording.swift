import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices

extension TrashReason {
    /// In a word or three, for a column.
    public var summary: String {
        switch self {
        case .deleted, .unknown: "deleted"
        case .undone: "undone"
        case .moved: "moved"
        case .discarded: "discarded"
        case .sync: "gone from server"
        }
    }

    fileprivate func sentence(in account: Account) -> String {
        switch self {
        case .deleted: "You deleted it"
        case .unknown: "It was deleted"
        case .undone: "An undo or a redo removed it"
        case .moved: "You moved it to another account"
        case .discarded: "You discarded it"
        case .sync: "\(account.site ?? account.name) stopped listing it"
        }
    }
}

extension TrashedItem {
    /// Why it is in the trash, and all that it says.
    public func paragraphs(dates: DateWording) -> [Paragraph] {
        let lastDay = dates.full(When.day(dates.zone.wallTime(at: entry.keptUntil).day))
        let why = "\(entry.reason.sentence(in: account)) on \(dates.full(entry.removed)). It is kept until \(lastDay)."
        var paragraphs = [Paragraph(why, .secondary)]
        if entry.isTick {
            paragraphs.append(Paragraph("It is one tick of a repeating to-do, not the to-do.", .secondary))
        }
        if entry.id.kind != .comment { paragraphs.append(Paragraph(text.title.orUntitled, .heading)) }
        paragraphs += Paragraph.byline(fields.map { describe($0, dates: dates) })
        guard !text.body.isEmpty else { return paragraphs }
        var layout = DocumentLayout()
        let body = layout.paragraphs(of: Document(source: text.body, format: text.format, base: nil))
        return layout.page(of: paragraphs + [.blank] + body, address: nil).paragraphs
    }

    private func describe(_ field: Field, dates: DateWording) -> String? {
        guard field.name != .unread else { return nil }
        let type = entry.id.kind.contentType
        return FieldWording(field.name, of: type, dates: dates).map {
            "\($0.label): \($0.text(of: field.value))"
        }
    }
}

extension Restoration {
    /// What has happened, once it is done.
    public var remark: String {
        guard drafts > 0 else { return "Restored \(subject)." }
        if count == 1 { return "Restored \(subject) as a draft." }
        return "Restored \(subject), \(drafts) as \(drafts == 1 ? "a draft" : "drafts")."
    }
}

extension TrashService.Purge {
    public var remark: String {
        let done = "Removed \(removed.counting("item")) for good."
        guard unsent > 0 else { return done }
        return "\(done) \(unsent) \(unsent == 1 ? "stays" : "stay") until a sync has told the server."
    }
}
