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
        names.reserveCapacity(entries.count)
        var actions: [Action] = []
        for entry in entries where entry.isAvailable() && names.insert(entry.action.name).inserted {
            actions.append(entry.action)
        }
        return actions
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
