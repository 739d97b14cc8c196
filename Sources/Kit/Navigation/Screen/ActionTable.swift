import PosternPresentation

/// Actions with their handlers, in the order that they were declared.
@MainActor
struct ActionTable {
    private struct Entry {
        let action: Action
        let isAvailable: @MainActor () -> Bool
        let handler: @MainActor () -> Void
    }

    private var entries: [Entry] = []

    /// The actions that can run now. Of several with one name, the first hides the rest.
    var available: [Action] {
        var names: Set<String> = []
        return entries.filter { $0.isAvailable() && names.insert($0.action.name).inserted }.map(\.action)
    }

    mutating func add(
        _ action: Action, when isAvailable: @escaping @MainActor () -> Bool, handler: @escaping @MainActor () -> Void
    ) {
        entries.append(Entry(action: action, isAvailable: isAvailable, handler: handler))
    }

    func handler(for action: Action) -> (@MainActor () -> Void)? {
        entries.first { $0.action.name == action.name && $0.isAvailable() }?.handler
    }
}
