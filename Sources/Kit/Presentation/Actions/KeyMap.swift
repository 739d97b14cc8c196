/// Says which keys run an action: its defaults, unless they are overridden by name.
public struct KeyMap: Equatable, Sendable {
    private let overrides: [String: [Key]]

    /// - Parameter overrides: Keys by action name. They replace the defaults, so an empty array unbinds.
    public init(overrides: [String: [Key]] = [:]) {
        self.overrides = overrides
    }

    /// The person's own keys for `action`, or else its defaults.
    public func keys(for action: Action) -> [Key] {
        overrides[action.name] ?? action.defaultKeys
    }

    /// The first of `actions` that `key` runs. A key the person chose wins over another action's default.
    public func action(for key: Key, among actions: [Action]) -> Action? {
        let chosen = overrides.isEmpty ? nil : actions.first { overrides[$0.name]?.contains(key) == true }
        return chosen ?? actions.first { keys(for: $0).contains(key) }
    }
}
