import PosternCalendar
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices

/// Lays a to-do out with its notes and subtasks.
public struct TodoLayout: Sendable {
    private let dates: DateWording
    private let search: SearchQuery
    private let isPreview: Bool

    /// - Parameters:
    ///   - search: Its matches are picked out.
    ///   - isPreview: Whether to lay out only the start of long notes.
    public init(dates: DateWording, search: SearchQuery = SearchQuery(""), isPreview: Bool = false) {
        self.dates = dates
        self.search = search
        self.isPreview = isPreview
    }

    public func page(of detail: TodoDetail) -> Page {
        let todo = detail.todo
        var paragraphs =
            [Paragraph(todo.title.orUntitled, .heading), .blank] + facts(of: detail).flatMap(Paragraph.fact)
        paragraphs += Paragraph.byline([detail.account.note(onKeeping: todo.content)])

        var layout = DocumentLayout()
        if !todo.notes.isEmpty {
            let notes = Document(source: isPreview ? todo.notes.previewExcerpt : todo.notes, format: .text, base: nil)
            paragraphs += [.blank] + layout.paragraphs(of: notes)
        }
        if !detail.subtasks.isEmpty {
            paragraphs += [.blank, Paragraph(detail.subtasks.count.counting("subtask"), .strong)]
            paragraphs += detail.subtasks.map(line)
        }
        return layout.page(of: paragraphs, address: todo.link).highlighting(search)
    }

    private func facts(of detail: TodoDetail) -> KeyValuePairs<String, String?> {
        let todo = detail.todo
        let state = [
            todo.isCompleted ? "done" + (todo.completedAt.map { " " + dates.full($0) } ?? "") : "open",
            todo.isPending ? "not sent yet" : nil,
            detail.isReadOnly ? "read-only" : nil,
        ]
        return [
            "State": state.compactMap { $0 }.joined(separator: ", "),
            "Starts": todo.start.map(dates.spelledOut),
            "Due": todo.due.map(dates.spelledOut),
            "Was due": todo.postponedFrom.map(dates.spelledOut),
            "Repeats": todo.recurrence.map {
                Repetition.words(for: $0) + (todo.content.ruleProblem.map { ", which \($0)" } ?? "")
            },
            "Excluded": todo.excludedDates.isEmpty ? nil : todo.excludedDates.map(dates.full).joined(separator: ", "),
            "Reminders": todo.reminders.isEmpty ? nil : dates.words(for: todo.reminders),
            "Priority": todo.priority.map(String.init),
            "List": todo.list,
            "Tags": todo.tags.isEmpty ? nil : todo.tags.joined(separator: ", "),
            "Part of": detail.parent?.title.orUntitled,
            "Post": detail.post?.title.orUntitled,
            "Link": todo.link,
        ]
    }

    private func line(for subtask: Todo) -> Paragraph {
        Paragraph(
            [Span(subtask.title.orUntitled)], firstPrefix: [Span(subtask.isCompleted ? "[x] " : "[ ] ", .secondary)],
            continuationPrefix: [.spaces(4)])
    }
}
