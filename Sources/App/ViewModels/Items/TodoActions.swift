import PosternCalendar
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What can be done to to-dos, in the list or on a to-do's own screen.
@MainActor
public final class TodoActions {
    public typealias Needs = ItemActions<TodoContent>.Needs & QuickAddPrompt.Needs

    /// Editing, deleting and moving.
    public let common: ItemActions<TodoContent>
    /// Skipping and catching up.
    public let series: SeriesActions
    private let needs: any Needs

    init(host: any ItemActionsHost, needs: any Needs) {
        common = ItemActions(host: host, items: needs.todos.items, needs: needs)
        series = SeriesActions(common: common, needs: needs)
        self.needs = needs
    }

    public func tickPressed() {
        common.withSelection { [self] targets, host in
            guard let selection = try await OpenSubtasksQuestion(needs: needs).ask(beforeTicking: targets, on: host)
            else {
                return
            }
            common.change("Ticking", selection) { [self] progress in
                series.report(try await needs.todos.toggleDone(selection, progress: progress), of: selection)
            }
        }
    }

    public func postponePressed() {
        common.withWritableSelection { [self] selection, host in
            let prompt = InlinePrompt(label: "Due", placeholder: "tomorrow 9am, fri, 1 March; none")
            prompt.onChange = { [weak self, weak prompt] text in
                if let self { prompt?.note = [reading(of: text, for: selection)] }
            }
            prompt.onSubmit = { [weak self, weak prompt] text in
                if let prompt { self?.dueDateSubmitted(text, in: prompt, for: selection) }
            }
            prompt.offerCalendar(from: selection.first.due, dates: dates)
            host.present(prompt)
        }
    }

    public func newSubtaskPressed() {
        common.withWritableSelection { [self] selection, host in
            guard let account = needs.workspace.state.account(selection.first.account) else { return }
            let lists = try await needs.todos.lists(in: [account.id]).fetch()
            let template = TodoContent(subtaskOf: selection.first)
            QuickAddPrompt(template: template, account: account, lists: lists, needs: needs)
                .present(labelled: "Subtask", on: host)
        }
    }

    private var dates: DateWording { DateWording(clock: needs.clock) }

    /// What is understood of a date while it is typed.
    private func reading(of text: String, for selection: Selection<TodoContent>) -> Span {
        do {
            guard let typed = try dates.when(text) else { return Span("no date", .accent) }
            guard selection.count == 1 else { return Span(dates.spelledOut(typed), .accent) }
            let todo = selection.first.content.postponed(to: typed, in: dates.zone)
            let scope = todo.postponedFrom == nil ? "" : ", this once"
            return Span(dates.spelledOut(todo.seriesDate ?? typed) + scope, .accent)
        } catch {
            return Span(String(describing: error), TextStyle(.warning))
        }
    }

    private func dueDateSubmitted(_ text: String, in prompt: InlinePrompt, for selection: Selection<TodoContent>) {
        guard !text.trimmed.isEmpty else { return }
        do {
            let due = try dates.when(text)
            common.change("Dating", selection) { [self] in
                try await needs.todos.setDue(due, of: selection, progress: $0)
            }
        } catch {
            // The prompt's note already says what is wrong.
            common.host?.present(prompt)
        }
    }
}
