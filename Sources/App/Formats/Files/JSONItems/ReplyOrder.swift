import PosternModel

/// Passes comments on so that each comes before its replies. Only a reply that came too early is held in memory.
struct ReplyOrder {
    typealias Entry = PortableItem<CommentContent>

    private var awaited: Set<String>
    private var held: [String: [Entry]] = [:]

    /// - Parameter parents: The id of every comment that has a reply.
    init(parents: Set<String>) {
        awaited = parents
    }

    mutating func add(_ comment: Entry, emit: (Entry) throws -> Void) rethrows {
        if let parent = comment.content.parent, awaited.contains(parent) {
            held[parent, default: []].append(comment)
        } else {
            try release([comment], emit: emit)
        }
    }

    /// Passes on the replies whose parent never came, and then those that answer each other in a circle.
    mutating func finish(emit: (Entry) throws -> Void) rethrows {
        let heldIDs = Set(held.values.joined().compactMap(\.sourceID))
        let parents = held.keys.sorted()
        for parent in parents.filter({ !heldIDs.contains($0) }) + parents {
            try release(held.removeValue(forKey: parent) ?? [], emit: emit)
        }
    }

    private mutating func release(_ comments: [Entry], emit: (Entry) throws -> Void) rethrows {
        var queue = comments[...]
        while let comment = queue.popFirst() {
            try emit(comment)
            if let id = comment.sourceID, awaited.remove(id) != nil { queue += held.removeValue(forKey: id) ?? [] }
        }
    }
}
