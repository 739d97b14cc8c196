import PosternEditing
import PosternFormats
import PosternModel
import PosternPresentation
import PosternStore

extension ItemViewModel<TodoContent> {
    public func tickPressed() {
        toggle("tick", isOn: \.isCompleted) { [zone = dates.zone] value, id, transaction in
            try transaction.setCompleted(value, id, zone: zone)
        } then: { [weak self] targets in
            guard let self, targets.ids.count == 1,
                let todo = try workspace.store.read({
                    try $0.item(TodoContent.self, targets.first.id, in: workspace.reach)
                }),
                !targets.first.isCompleted, !todo.isCompleted, let due = todo.due
            else { return }
            showStatus("Done. It is next due \(dates.spelledOut(due)).")
        }
    }

    public func postponePressed() {
        withTargets { [self] targets in
            let prompt = InlinePrompt(label: "Due", placeholder: "tomorrow 9am, fri, 1 March; none")
            prompt.onChange = { [weak prompt, dates] text in
                do {
                    prompt?.note = [Span(try dates.when(text).map(dates.spelledOut) ?? "no date", .accent)]
                } catch {
                    prompt?.note = [Span(String(describing: error), TextStyle(.warning))]
                }
            }
            prompt.onSubmit = { [weak self, weak prompt] text in
                guard let self, let prompt, !text.trimmed.isEmpty else { return }
                guard case .success(let due) = Result(catching: { try dates.when(text) }) else {
                    return present(prompt)
                }
                run(isBrief: true) {
                    try await self.apply("set the date of", to: targets) { todo, transaction in
                        try transaction.change(TodoContent.self, todo.id) { $0.due = due }
                    }
                }
            }
            present(prompt)
        }
    }

    public func newSubtaskPressed() {
        withTargets { [self] targets in
            guard let account = workspace.account(targets.first.account) else { return }
            var template = TodoContent()
            (template.parent, template.list) = (targets.first.uuid, targets.first.list)
            quickAdd(label: "Subtask", template: template, to: account) { _ in }
        }
    }

    /// Opens the line on which a to-do is typed, showing what is understood as it goes.
    ///
    /// - Parameter template: Supplies whatever the line does not say.
    func quickAdd(
        label: String, template: TodoContent, to account: Account, then: @escaping @MainActor (ItemID) -> Void
    ) {
        let prompt = InlinePrompt(label: label, placeholder: "Pay rent tomorrow 9am !1 #home @list every month")
        let read: @MainActor (String) -> (todo: TodoContent, problem: String?) = { [clock = needs.clock] text in
            let dates = DateWording(clock: clock)
            let line = QuickAdd(text, now: dates.now, zone: dates.zone)
            var todo = template.taking(line.todo.differences(from: TodoContent()), from: line.todo)
            todo.created = dates.now
            return (todo, line.problem)
        }
        prompt.onChange = { [weak prompt, dates] text in
            let (todo, problem) = read(text)
            prompt?.note =
                problem.map { [Span($0, TextStyle(.warning))] } ?? todo.understanding(dates: dates, account: account)
        }
        prompt.onChange?("")
        prompt.onSubmit = { [weak self, weak prompt] text in
            guard let self, let prompt, !text.trimmed.isEmpty else { return }
            let (todo, problem) = read(text)
            guard problem == nil, !todo.title.isEmpty else { return present(prompt) }
            run(isBrief: true) { [self] in
                do {
                    let id = try await workspace.perform("add \(todo.title.quoted)") {
                        try $0.add(todo, to: account.id)
                    }
                    showStatus(
                        account.note(onLocalFields: account.localFields(of: todo), of: .todo)
                            ?? "Added \(todo.title.quoted).")
                    then(id)
                } catch {
                    // What was typed stays, to be tried again.
                    present(prompt)
                    throw error
                }
            }
        }
        present(prompt)
    }
}

extension DateWording {
    /// Reads a date as typed; nothing, or `none`, is no date.
    public func when(_ text: String) throws -> When? {
        ["", "none"].contains(text.trimmed.lowercased()) ? nil : try reader.read(text)
    }
}

extension TodoContent {
    fileprivate func understanding(dates: DateWording, account: Account) -> [Span] {
        let details =
            [
                due.map(dates.spelledOut), recurrence.map(Repetition.words), priority.map { "!\($0)" },
                list.map { "@\($0)" },
            ] + tags.map { "#\($0)" }
        let parts =
            (title.isEmpty ? [] : [Span(String(title.prefix(24)))])
            + details.compactMap { $0.map { Span($0, .accent) } }
        return Array(
            (parts + [Span("in \(account.name)", .secondary)]).map { [$0] }.joined(separator: [Span(" · ", .secondary)])
        )
    }
}
