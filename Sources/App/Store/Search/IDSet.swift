import PosternModel

/// A set of ids with a bit for each. A search fills and asks one far faster than it could a `Set`.
struct IDSet {
    private var words: [UInt64]

    init(_ ids: [ItemID]) {
        var highest = 0
        for id in ids { highest = max(highest, id.rawValue) }
        words = Array(repeating: 0, count: highest / 64 + 1)
        for id in ids { words[id.rawValue / 64] |= 1 << UInt64(id.rawValue % 64) }
    }

    func contains(_ id: ItemID) -> Bool {
        id.rawValue / 64 < words.count && words[id.rawValue / 64] & 1 << UInt64(id.rawValue % 64) != 0
    }
}
