import PosternJSON

/// A value of front matter, in YAML or TOML.
enum FrontMatterValue: Hashable {
    struct Member: Hashable {
        let key: String
        var value: FrontMatterValue

        init(_ key: String, _ value: FrontMatterValue) {
            self.key = key
            self.value = value
        }
    }

    /// How deep lists and tables may nest.
    static let depthLimit: Int = 20

    case null
    case text(String)
    /// Written without quotes, so it may be a number, a date or a truth value.
    case bare(String)
    case list([FrontMatterValue])
    case table([Member])

    init(_ flag: Bool) { self = .bare(String(flag)) }

    var members: [Member]? {
        if case .table(let members) = self { members } else { nil }
    }

    /// Text, null, or a list of texts, which is all that a field can hold. A table is an empty object.
    var json: JSONValue {
        guard case .list(let elements) = self else { return scalar }
        return .array(elements.map(\.scalar).filter { $0 != .null })
    }

    /// The text under a key of a table.
    func text(at key: String) -> String? { members?.first { $0.key == key }?.value.json.text }

    /// Puts a value under nested keys, as TOML does: a list on the way stands for its last element.
    mutating func insert(_ value: FrontMatterValue, at path: ArraySlice<String>) {
        guard let key = path.first else { return merge(value) }
        if case .list(var elements) = self, !elements.isEmpty {
            self = .null
            elements[elements.count - 1].insert(value, at: path)
            self = .list(elements)
            return
        }
        var members = members ?? []
        self = .null
        let index = members.lastIndex { $0.key == key } ?? members.count
        if index == members.count { members.append(Member(key, .null)) }
        members[index].value.insert(value, at: path.dropFirst())
        self = .table(members)
    }

    private mutating func merge(_ value: FrontMatterValue) {
        switch (self, value) {
        case (.list(let old), .list(let new)): self = .list(old + new)
        case (.table(let old), .table(let new)): self = .table(old + new)
        default: self = value
        }
    }

    private var scalar: JSONValue {
        switch self {
        case .null: .null
        case .text(let text), .bare(let text): .string(text)
        case .list, .table: .object([])
        }
    }
}
