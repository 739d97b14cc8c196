import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Sorting, folding, indenting and reordering, in All or in a list.
@MainActor
public final class OutlineActions {
    public typealias Needs = HasTodos & HasWorkspace & HasKeyMap

    private static let mostEditsUnasked: Int = 200

    private let common: ItemActions<TodoContent>
    private let browser: ListBrowser<TodoRow>
    private let needs: any Needs
    private let currentView: @MainActor () -> TodoFilter

    init(
        common: ItemActions<TodoContent>, browser: ListBrowser<TodoRow>, needs: any Needs,
        view: @escaping @MainActor () -> TodoFilter
    ) {
        self.common = common
        self.browser = browser
        self.needs = needs
        currentView = view
    }

    public var hasTarget: Bool { common.hasTarget }

    public func sortPressed() {
        guard let view = outlineView(), let host = common.host else { return }
        let options = TodoOrder.allCases.map { order in
            Choices.Option(title: order.title) { [weak self] in self?.sort(view, by: order) }
        }
        host.attempt {
            let current = TodoOrder.allCases.firstIndex(of: try outline.order(of: view))
            host.choices.offer("Sort \(view.title) by", options: options, selectedIndex: current ?? 0)
        }
    }

    /// On a subtask that has none of its own, it folds the parent.
    public func foldPressed() {
        guard outlineView() != nil, let row = browser.model.selection, let host = common.host else { return }
        let marks = browser.model.marks
        host.run(isBrief: true) { [self] in
            if !marks.isEmpty {
                let isAnyFolded = browser.model.window.rows.contains { $0.isFolded && marks.contains($0.id) }
                browser.model.marks = []
                try await outline.setFolded(!isAnyFolded, marks)
            } else if row.progress.total > 0, !row.isCompleted {
                try await outline.setFolded(!row.isFolded, [row.id])
            } else if row.depth > 0, let parent = try await outline.parent(of: row.id).fetch() {
                browser.model.select(parent)
                try await outline.setFolded(true, [parent])
            } else {
                host.showStatus("It has no subtasks to fold. Press \(needs.keyMap.name(of: .newSubtask)) to add one.")
            }
        }
    }

    public func indentPressed() {
        change("Indenting") { [self] todos, view, progress in
            try await outline.indent(todos, in: view, of: accounts, progress: progress)
        }
    }

    public func outdentPressed() {
        change("Outdenting") { [self] todos, view, progress in
            let hasMoved = try await outline.outdent(todos, in: view, of: accounts, progress: progress)
            if !hasMoved { common.host?.showStatus("Only a subtask can be taken out from beneath its parent.") }
        }
    }

    public func raisePressed() { move(.up) }
    public func lowerPressed() { move(.down) }

    private var outline: OutlineService { needs.todos.outline }
    private var accounts: [AccountID] { needs.workspace.scope.value.visible }

    /// Nil, and says why, where the rows stand in some order of their own.
    private func outlineView() -> TodoFilter? {
        let view = currentView()
        guard view.nestsSubtasks, !browser.hasSearch else {
            common.host?.showStatus(
                "To-dos are arranged in All or in a list\(browser.hasSearch ? ", with no search" : "").")
            return nil
        }
        return view
    }

    private func sort(_ view: TodoFilter, by order: TodoOrder) {
        common.host?.runChange("Sorting", count: browser.model.window.count) { [self] _ in
            try await outline.sort(view, by: order)
            browser.showFromTop()
        }
    }

    private func change(
        _ doing: String,
        work: @escaping @MainActor (Selection<TodoContent>, TodoFilter, BulkProgress) async throws -> Void
    ) {
        guard let view = outlineView() else { return }
        common.withWritableSelection { [self] todos, host in
            common.change(doing, todos) { [model = browser.model] progress in
                do {
                    let offset = model.window.offset
                    try await work(todos, view, progress)
                    // The row is to be seen moving, not the list beneath it.
                    model.scroll(toOffset: offset)
                } catch let refusal as OutlineRefusal {
                    host.showStatus(refusal.description)
                }
            }
        }
    }

    /// Moving one that is no subtask has the view sorted by hand from then on.
    private func move(_ direction: OutlineService.Direction) {
        change("Moving") { [self] todos, view, _ in
            guard todos.count == 1 else { throw OutlineRefusal.severalMoved }
            guard !todos.first.isCompleted else { throw OutlineRefusal.notInView }
            if try await outline.parent(of: todos.first.id).fetch() == nil, try outline.order(of: view) != .manual {
                return try await moveFirstByHand(todos.first, direction, in: view)
            }
            try await outline.move(todos.first, direction, in: view, of: accounts)
        }
    }

    /// Keeping the order on screen is a step of undo of its own, so that taking the move back leaves the rest in place.
    private func moveFirstByHand(_ todo: Todo, _ direction: OutlineService.Direction, in view: TodoFilter) async throws
    {
        let edits = outline.editsToAdoptOrder(of: view, in: accounts, moving: todo.id, direction)
        guard let count = try await edits.fetch(), let host = common.host else { return }
        if count > Self.mostEditsUnasked {
            let answer = await host.choose(
                title: "Sort \(view.title) by hand",
                message: "Keeping this order edits \(count.counting("to-do")). "
                    + "Each is sent to its server, if that keeps an order.",
                buttons: [Alert.Button("Sort"), .cancel])
            guard answer.role != .cancel else { return }
        }
        host.runChange("Sorting", count: count) { [self] progress in
            let offset = browser.model.window.offset
            try await outline.adoptOrder(of: view, in: accounts, progress: progress)
            try await outline.move(todo, direction, in: view, of: accounts)
            browser.model.scroll(toOffset: offset)
            let key = needs.keyMap.name(of: .sortTodos)
            common.host?.showStatus("\(view.title) is sorted by hand now. Press \(key) for another order.")
        }
    }
}

extension TodoOrder {
    var title: String {
        switch self {
        case .due: "Due date"
        case .priority: "Priority"
        case .title: "Title"
        case .manual: "Hand"
        }
    }
}
