import PosternModel

extension [Comment] {
    /// Each comment after the one that it answers. One whose parent is missing, or that is in a cycle, starts a thread.
    public var threaded: [(comment: Comment, depth: Int)] {
        let uuids = Set(map(\.uuid))
        let replies = Dictionary(grouping: self, by: \.parent)
        var seen: Set<ItemID> = []
        var result: [(comment: Comment, depth: Int)] = []
        for root in filter({ $0.parent.map(uuids.contains) != true }) + self {
            var waiting = [(root, 0)]
            while let (comment, depth) = waiting.popLast() {
                guard seen.insert(comment.id).inserted else { continue }
                result.append((comment, depth))
                waiting += replies[comment.uuid, default: []].reversed().map { ($0, depth + 1) }
            }
        }
        return result
    }
}
