import FoundationEssentials
import PosternBindings
import PosternCalendar
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The keys that each set one field, of the to-do at hand or of all that are marked.
@MainActor
public final class TodoFieldActions {
    public typealias Needs = HasTodos & HasWorkspace & HasClock & HasKeyMap

    /// What a typed line means.
    private struct Reading {
        /// Shown while it is typed, and afterwards.
        let words: String
        let change: @Sendable (inout TodoContent, Account) throws -> Void
    }

    private struct Unreadable: Error, CustomStringConvertible {
        let description: String
    }

    private static let priorities: KeyValuePairs<String, Int?> = ["high": 1, "medium": 5, "low": 9, "none": nil]
    private static let usualReminders: [String] = [
        "when due", "15 minutes before", "1 hour before", "1 day before", "at the start", "tomorrow 9am", "none",
    ]

    private let common: ItemActions<TodoContent>
    private let needs: any Needs

    init(common: ItemActions<TodoContent>, needs: any Needs) {
        self.common = common
        self.needs = needs
    }

    public var hasTarget: Bool { common.hasTarget }

    public func priorityPressed() {
        common.withWritableSelection { [self] todos, host in
            let prompt = prompt("Priority", hint: "1, the highest, to 9", verb: "set the priority of", todos) { text in
                let priority = try Self.priority(text)
                return Reading(words: priority.map { "priority \($0)" } ?? "no priority") { todo, _ in
                    todo.priority = priority
                }
            }
            prompt.offerCompletions(among: Self.priorities.map(\.key))
            host.present(prompt)
        }
    }

    public func tagsPressed() {
        common.withWritableSelection { [self] todos, host in
            let known = try await needs.todos.edits.tags(in: needs.workspace.scope.value.loggedIn).fetch()
            let prompt = prompt("Tags", hint: "home adds one, -home takes it off", verb: "tag", todos) { text in
                let change = TagChange(typed: text).spelled(as: known)
                guard !change.isEmpty else { throw Unreadable(description: "Name a tag.") }
                let words = change.adding.map { "with #\($0)" } + change.removing.map { "without #\($0)" }
                return Reading(words: words.joined(separator: ", ")) { todo, _ in
                    todo.tags = change.applied(to: todo.tags)
                }
            }
            prompt.offerCompletions {
                Self.completions(ofTags: $0, known: known, own: todos.count == 1 ? todos.first.tags : known)
            }
            host.present(prompt)
        }
    }

    public func listPressed() {
        common.withWritableSelection { [self] todos, host in
            let lists = try await needs.todos.lists(in: needs.workspace.scope.value.loggedIn).fetch()
            let prompt = prompt("List", hint: "its name; none", verb: "change the list of", todos) { text in
                let name = text == "none" && !lists.names.contains(text) ? nil : String(text.trimmingPrefix("@"))
                let place = lists.place(onList: name?.isEmpty == true ? nil : name, in: todos.firstAccount)
                if let problem = place.problem { throw Unreadable(description: problem) }
                let words = place.list.map { "on \($0)" + (place.isNewList ? " (new list)" : "") }
                return Reading(words: words ?? "on no list") { todo, account in
                    todo.list = lists.place(onList: place.list, in: account).list
                }
            }
            prompt.offerCompletions(among: lists.names.filter { !lists.isReadOnly($0) })
            host.present(prompt)
        }
    }

    public func startPressed() {
        common.withWritableSelection { [self] todos, host in
            let prompt = prompt("Start", hint: "mon, in 2 weeks, 1 March; none", verb: "set the start of", todos) {
                [dates] text in
                guard let start = try dates.when(text) else {
                    return Reading(words: "no start") { todo, _ in todo.start = nil }
                }
                var first = todos.first.content
                first.start = start
                if first.isDueBeforeStart, let due = first.due {
                    throw Unreadable(description: "\(first.title.quoted) is due before then, on \(dates.full(due)).")
                }
                let wait = start.day(in: dates.zone) > dates.today ? "under Later until" : "starting"
                return Reading(words: "\(wait) \(dates.spelledOut(start))") { todo, _ in todo.start = start }
            }
            prompt.offerCalendar(from: todos.first.start, dates: dates)
            host.present(prompt)
        }
    }

    public func remindPressed() {
        common.withWritableSelection { [self] todos, host in
            let hint = "15 minutes before, fri 9am; none"
            let prompt = prompt("Remind", hint: hint, verb: "set the reminders of", todos) { [dates] text in
                let reminders = try dates.reminders(text)
                let moments = try reminders.map { try $0.requireMoment(for: todos.first.content, in: dates.zone) }
                let times = moments.map { dates.spelledOut(.moment($0)) + ($0 < dates.now ? " (past)" : "") }
                let words = todos.count == 1 ? times.joined(separator: ", ") : dates.words(for: reminders)
                return Reading(words: reminders.isEmpty ? "no reminder" : "rings \(words)") { todo, _ in
                    todo.reminders = reminders
                }
            }
            if todos.count == 1 { prompt.text.value = dates.words(for: todos.first.reminders) }
            prompt.offerCompletions { text in
                let stem = text.lastIndex(of: ",").map { text[...$0] + " " } ?? ""
                let typed = text.split(separator: ",", omittingEmptySubsequences: false).last?.trimmed ?? ""
                return Self.usualReminders.starting(with: typed).map { Completion($0, text: stem + $0) }
            }
            host.present(prompt)
        }
    }

    private var dates: DateWording { DateWording(clock: needs.clock) }

    /// A line that shows what it has understood, and stays open while that is wrong.
    private func prompt(
        _ label: String, hint: String, verb: String, _ todos: Selection<TodoContent>,
        read: @escaping @MainActor (String) throws -> Reading
    ) -> InlinePrompt {
        let prompt = InlinePrompt(label: todos.count == 1 ? label : "\(label) of \(todos.count)", placeholder: hint)
        prompt.onChange = { [weak prompt] text in
            do {
                prompt?.note = text.trimmed.isEmpty ? [] : [Span(try read(text.trimmed).words, .accent)]
            } catch {
                prompt?.note = [Span(String(describing: error), TextStyle(.warning))]
            }
        }
        prompt.onSubmit = { [weak self, weak prompt] text in
            guard let self, let prompt, !text.trimmed.isEmpty else { return }
            guard let reading = try? read(text.trimmed) else {
                // The note already says what is wrong.
                common.host?.present(prompt)
                return
            }
            apply(reading, to: todos, verb: verb)
        }
        return prompt
    }

    private func apply(_ reading: Reading, to todos: Selection<TodoContent>, verb: String) {
        common.change("Changing", todos) { [self] progress in
            let note = try await needs.todos.edits.edit(todos, verb: verb, progress: progress, change: reading.change)
            common.host?.showStatus(note ?? "\(todos.subject): \(reading.words).")
        }
    }

    private static func priority(_ text: String) throws -> Int? {
        let word = text.trimmingPrefix("!").lowercased()
        if let number = Int(word), number == 0 || TodoContent.priorities.contains(number) {
            return number == 0 ? nil : number
        }
        guard !word.isEmpty, let named = priorities.first(where: { $0.key.hasPrefix(word) }) else {
            throw Unreadable(
                description: "A priority is a number from 1, the highest, to 9, or high, medium, low or none.")
        }
        return named.value
    }

    /// - Parameter own: The tags that could be taken off.
    private static func completions(ofTags text: String, known: [String], own: [String]) -> [Completion] {
        let word = TagChange.words(of: text).last ?? ""
        let signs = word.prefix { "+-#".contains($0) }
        let stem = text[..<signs.endIndex]
        let typed = word[signs.endIndex...].filter { $0 != "\"" }
        return (signs.first == "-" ? own : known).starting(with: typed).map {
            Completion($0, text: stem + TagChange.written($0) + " ")
        }
    }
}

extension InlinePrompt {
    fileprivate func offerCompletions(among names: [String]) {
        offerCompletions { text in names.starting(with: text.trimmed).map { Completion($0, text: $0) } }
    }
}
