import PosternCalendar
import PosternModel
import PosternPresentation
import PosternServices
import PosternText
import PosternWording

/// The line on which a to-do is typed, which shows what is understood as it goes.
@MainActor
public struct QuickAddPrompt {
    public typealias Needs = HasTodos & HasClock

    /// What a line means, and where the to-do would go.
    private struct Reading {
        let todo: TodoContent
        let place: TodoPlace
        /// Why it cannot be added as it stands.
        let problem: String?
    }

    /// Supplies whatever the line does not say.
    let template: TodoContent
    let account: Account
    /// Accounts that take the to-do instead, if they have the list that it names.
    var otherAccounts: [Account] = []
    let lists: TodoLists
    let needs: any Needs

    func present(labelled label: String, on host: ViewModel, onAdded: @escaping @MainActor (ItemID) -> Void = { _ in })
    {
        let prompt = InlinePrompt(label: label, placeholder: "Pay rent tomorrow 9am !1 #home @list every month")
        prompt.note = note(on: read(""))
        prompt.onChange = { [weak prompt] text in prompt?.note = note(on: read(text)) }
        prompt.onSubmit = { [weak host, weak prompt] text in
            guard let host, let prompt, !text.trimmed.isEmpty else { return }
            submit(read(text), from: prompt, on: host, onAdded: onAdded)
        }
        host.present(prompt)
    }

    private func submit(
        _ reading: Reading, from prompt: InlinePrompt, on host: ViewModel,
        onAdded: @escaping @MainActor (ItemID) -> Void
    ) {
        guard reading.problem == nil else { return host.present(prompt) }
        host.run(isBrief: true) {
            do {
                let saved = try await needs.todos.items.add(reading.todo, to: reading.place.account)
                host.showStatus(saved.note ?? "Added \(reading.todo.title.quoted).")
                onAdded(saved.id)
            } catch {
                // What was typed stays, to be tried again.
                host.present(prompt)
                throw error
            }
        }
    }

    private func read(_ text: String) -> Reading {
        let line = QuickAdd(text, now: needs.clock.now, zone: needs.clock.zone)
        var todo = template.taking(line.todo.differences(from: TodoContent()), from: line.todo)
        let place = lists.place(onList: todo.list, in: account, or: otherAccounts)
        todo.list = place.list
        todo.created = needs.clock.now
        return Reading(todo: todo, place: place, problem: place.problem ?? line.problem)
    }

    private func note(on reading: Reading) -> [Span] {
        if let problem = reading.problem { return [Span(problem, TextStyle(.warning))] }
        let todo = reading.todo
        let details: [String?] = [
            todo.due.map(DateWording(clock: needs.clock).spelledOut),
            todo.recurrence.map(Repetition.words),
            todo.priority.map { "!\($0)" },
            todo.list.map { "@\($0)" + (reading.place.isNewList ? " (new list)" : "") },
        ]
        var parts = todo.title.isEmpty ? [] : [Span(todo.title.excerpt(limit: 24))]
        parts += (details.compactMap { $0 } + todo.tags.map { "#\($0)" }).map { Span($0, .accent) }
        parts.append(Span("in \(reading.place.account.name)", .secondary))
        return Array(parts.map { [$0] }.joined(separator: [Span(" · ", .secondary)]))
    }
}
