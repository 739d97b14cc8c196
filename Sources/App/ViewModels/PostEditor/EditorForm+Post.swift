import PosternCalendar
import PosternModel
import PosternPresentation
import PosternWording

extension EditorForm<PostContent> {
    static func post(keyMap: KeyMap) -> Self {
        let advice =
            "\(keyMap.name(of: .insertPicture)) inserts a picture, \(keyMap.name(of: .preview)) previews, "
            + "\(keyMap.name(of: .saveAndStay)) saves and stays"
        return EditorForm(
            newTitle: "New post", editTitle: "Edit post", textField: .body, offersAccounts: true,
            rows: { account, dates in
                let statuses = PostStatus.allCases.filter(account.capabilities.postStatuses.contains)
                return [
                    Row(name: .title, placeholder: "Title"),
                    Row(name: .body, placeholder: advice),
                    Row(name: .categories, placeholder: "with commas between"),
                    Row(name: .tags, placeholder: "with commas between"),
                    Row(name: .status, options: statuses.map(\.rawValue)),
                    Row(
                        name: .date, placeholder: "when it is published; one to come schedules it",
                        rules: [.aheadIfScheduled(dates)]),
                    Row(name: .slug, placeholder: "the end of its address; made from the title"),
                    Row(name: .excerpt, placeholder: "what lists and feeds show of it", isOneLine: true),
                    Row(name: .image, placeholder: "the featured one: a file or a web address"),
                    Row(name: .allowsComments),
                    Row(name: .sticky),
                    Row(name: .password, placeholder: "what a visitor must type to read it"),
                    Row(name: .type),
                    Row(name: .format),
                    Row(
                        name: .frontMatter, placeholder: "keys from a file that are only kept", isAdvanced: true,
                        isOneLine: true),
                ]
            },
            showsOnlyAccount: false,
            ownTexts: { post in
                let texts: [FieldName: String] = [
                    .categories: NameList.line(of: post.categories), .tags: NameList.line(of: post.tags),
                ]
                // A date that nobody chose only says when the draft was written.
                return post.dateFloats ? texts.merging([.date: ""]) { $1 } : texts
            })
    }
}

extension FieldRule {
    /// Without this, choosing to schedule and leaving the date as it is would publish at once. A date that cannot be read
    /// is reported by its own field.
    fileprivate static func aheadIfScheduled(_ dates: DateWording) -> FieldRule {
        FieldRule { _, values in
            guard values.text(FieldName.status.rawValue) == PostStatus.scheduled.rawValue else { return nil }
            let when = try? dates.when(values.text(FieldName.date.rawValue))
            let isAhead = when.map { $0.date(in: dates.zone) > dates.now } ?? false
            return isAhead ? nil : "A scheduled post needs a date that is still to come."
        }
    }
}
