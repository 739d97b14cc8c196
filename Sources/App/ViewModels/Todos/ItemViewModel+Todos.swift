import PosternEditing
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
                    try $0.items.item(TodoContent.self, targets.first.id, in: workspace.reach)
                }),
                !targets.first.isCompleted, !todo.isCompleted, let due = todo.due
            else { return }
            showStatus("Done. It is next due \(dates.spelledOut(due)).")
        }
    }

    public func postponePressed() {
        withWritableTargets { [self] targets in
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
                        var edited = todo.content
                        edited.due = due
                        try transaction.items.change(TodoContent.self, todo.id) { $0 = edited }
                        try transaction.finishEdit(of: todo.with(edited), from: todo.content)
                    }
                }
            }
            present(prompt)
        }
    }

    public func newSubtaskPressed() {
        withWritableTargets { [self] targets in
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
        let read: @MainActor (String) throws -> TypedTodo = { [clock = needs.clock, workspace] text in
            try workspace.store.read { reader in
                // A subtask stays in its parent's account.
                try TypedTodo(
                    text, over: template, for: account, or: template.parent == nil ? workspace.state.shown : [],
                    dates: DateWording(clock: clock), reader: reader)
            }
        }
        prompt.onChange = { [weak self, weak prompt] text in
            self?.attempt { prompt?.note = try read(text).understanding }
        }
        prompt.onChange?("")
        prompt.onSubmit = { [weak self, weak prompt] text in
            guard let self, let prompt, !text.trimmed.isEmpty else { return }
            guard case .success(let typed) = Result(catching: { try read(text) }), typed.problem == nil else {
                return present(prompt)
            }
            let (todo, account) = (typed.todo, typed.place.account)
            run(isBrief: true) { [self] in
                do {
                    let id = try await workspace.perform("add \(todo.title.quoted)") {
                        try $0.items.add(todo, to: account.id)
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
