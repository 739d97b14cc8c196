import PosternModel

/// The formats that Postern exports. It imports each of them too.
public enum FileFormat: String, CaseIterable, Sendable {
    case json, csv, todotxt, ics, opml

    /// The kinds of item that it holds.
    public var kinds: Set<ItemKind> {
        switch self {
        case .json: Set(ItemKind.allCases)
        case .csv: [.post, .todo]
        case .opml: [.post]
        case .todotxt, .ics: [.todo]
        }
    }
}
