import PosternText

/// Gives UUIDs to to-dos whose export has no lasting ids, so that importing it again adds nothing.
struct StableIdentities {
    private let prefix: String
    private var repeats: [String: Int] = [:]

    init(prefix: String) {
        self.prefix = prefix
    }

    /// - Parameter facts: What tells the to-do from others. Of several alike, each gets its own.
    mutating func uuid(for facts: String?...) -> String {
        let hash = facts.map { $0 ?? "" }.joined(separator: "\n").stableHash
        let count = repeats[hash, default: 0]
        repeats[hash] = count + 1
        return "\(prefix)-\(hash)" + (count == 0 ? "" : "-\(count)")
    }
}
