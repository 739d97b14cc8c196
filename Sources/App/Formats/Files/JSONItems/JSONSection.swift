import PosternJSON
import PosternText

/// One list of items in a JSON file, as the pass that checks the file's syntax found it.
struct JSONSection {
    enum Kind: String {
        case users, posts, comments, todos
        case trash, commentsOnTrashedPosts, history, pictures, feeds, searches

        var noun: String {
            switch self {
            case .users: "user"
            case .posts: "post"
            case .comments, .commentsOnTrashedPosts: "comment"
            case .todos: "to-do"
            case .trash: "trash entry"
            case .history: "history entry"
            case .pictures: "picture"
            case .feeds: "feed"
            case .searches: "saved search"
            }
        }

        /// Another program may keep anything under the same key, so the list counts only if its items have these.
        var backupKeys: Set<String> {
            switch self {
            case .trash, .history, .pictures: ["kind", "uuid", "account"]
            case .feeds: ["url", "uuid", "followed"]
            case .searches: ["kind", "query", "mutes"]
            case .users, .posts, .comments, .todos, .commentsOnTrashedPosts: []
            }
        }

        var isOnlyInBackups: Bool { !backupKeys.isEmpty }
    }

    /// A bare array does not say what it holds. It is of the first kind here whose keys appear in its items.
    private static let typicalKeys: [(kind: Kind, keys: Set<String>)] = [
        (.todos, ["completed", "done", "due", "priority", "entry"]),
        (.comments, ["postId"]),
        (.posts, ["body"]),
        (.todos, ["notes", "list", "parent"]),
        (.posts, ["author", "status", "format", "date"]),
        (.todos, ["title"]),
        (.users, ["name", "username", "email"]),
    ]

    let kind: Kind
    let start: TextMark
    /// The ids that items name as their parent.
    let parents: Set<String>

    /// Checks the whole text and finds its lists.
    static func survey(_ source: @escaping TextSource) throws -> [JSONSection] {
        var scanner = JSONScanner(source: source)
        var sections: [JSONSection] = []
        let shape = try scanner.peekShape()
        let start = scanner.position
        var isUnderstood = shape == .array
        switch shape {
        case .array:
            try survey(&scanner, as: nil, into: &sections)
        case .object:
            try scanner.forEachMember { key, scanner in
                guard let kind = Kind(rawValue: key) else { return try scanner.skipValue() }
                if !kind.isOnlyInBackups { isUnderstood = true }
                try survey(&scanner, as: kind, into: &sections)
            }
        case .scalar:
            try scanner.skipValue()
        }
        try scanner.finish()
        guard isUnderstood || !sections.isEmpty else {
            throw JSONError(at: start, .content("expected an array, or an object with posts, comments, todos or users"))
        }
        return sections
    }

    private static func survey(_ scanner: inout JSONScanner, as kind: Kind?, into sections: inout [JSONSection]) throws
    {
        let shape = try scanner.peekShape()
        let start = scanner.mark
        if let kind, shape != .array {
            if kind.isOnlyInBackups { return try scanner.skipValue() }
            if try scanner.readValue() == .null { return }
            throw JSONError(at: start.position, .content("\"\(kind.rawValue)\" should be an array"))
        }
        var parents: Set<String> = []
        var bestMatch = typicalKeys.count
        var isEmpty = true
        var missingKeys = kind?.backupKeys ?? []
        try scanner.forEachElement { scanner in
            isEmpty = false
            guard try scanner.peekShape() == .object else { return try scanner.skipValue() }
            try scanner.forEachMember { key, scanner in
                if kind == nil {
                    bestMatch = typicalKeys[..<bestMatch].firstIndex { $0.keys.contains(key) } ?? bestMatch
                }
                if !missingKeys.isEmpty { missingKeys.remove(key) }
                guard key == "parent" else { return try scanner.skipValue() }
                if let parent = try scanner.readValue().text { parents.insert(parent) }
            }
        }
        if isEmpty || !missingKeys.isEmpty { return }
        guard let kind = kind ?? typicalKeys.dropFirst(bestMatch).first?.kind else {
            throw JSONError(at: start.position, .content("the array holds no posts, comments, to-dos or users"))
        }
        sections.append(JSONSection(kind: kind, start: start, parents: parents))
    }
}
