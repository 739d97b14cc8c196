import PosternPresentation

/// Actions with their handlers, in the order that they were declared.
@MainActor
struct ActionTable {
    private struct Entry {
        let action: Action
        let isAvailable: @MainActor () -> Bool
        let handler: @MainActor (Key?) -> Void
        /// The places of the earlier entries that have the same name.
        let namesakes: [Int]
    }

    private var entries: [Entry] = []
    /// Where the entries of each name are.
    private var places: [String: [Int]] = [:]

    /// The actions that can run now. Of several with one name, the first hides the rest.
    var available: [Action] {
        var actions: [Action] = []
        actions.reserveCapacity(entries.count)
        for entry in entries
        where entry.isAvailable() && !entry.namesakes.contains(where: { entries[$0].isAvailable() }) {
            actions.append(entry.action)
        }
        return actions
    }

    mutating func add(
        _ action: Action, when isAvailable: @escaping @MainActor () -> Bool,
        handler: @escaping @MainActor (Key?) -> Void
    ) {
        let namesakes = places[action.name, default: []]
        places[action.name] = namesakes + [entries.count]
        entries.append(Entry(action: action, isAvailable: isAvailable, handler: handler, namesakes: namesakes))
    }

    func handler(for action: Action) -> (@MainActor (Key?) -> Void)? {
        places[action.name]?.first { entries[$0].isAvailable() }.map { entries[$0].handler }
    }
}
