import PosternJSON
import PosternModel

/// The one mapping from fields to JSONPlaceholder's keys. Replies are read as a file is, by `JSONItem`.
protocol RESTContent: ItemContent {
    /// The fields that such a server keeps.
    static var restFields: Set<FieldName> { get }

    /// The keys that carry one field; none for a field that is not sent.
    func keys(for field: FieldName) -> KeyValuePairs<String, JSONValue>
}

extension RESTContent {
    func members(for names: Set<FieldName>) -> [JSONValue.Member] {
        var seen: Set<String> = []
        return Self.fields.map(\.name).filter(names.contains).flatMap(keys(for:))
            .filter { seen.insert($0.key).inserted }.map { JSONValue.Member($0.key, $0.value) }
    }
}

extension PostContent: RESTContent {
    static let restFields: Set<FieldName> = [.title, .body, .author, .authorID, .date]

    func keys(for field: FieldName) -> KeyValuePairs<String, JSONValue> {
        switch field {
        case .title: ["title": .string(title)]
        case .body: ["body": .string(body)]
        case .author: ["author": JSONValue(author)]
        case .date: ["date": JSONValue(date?.iso)]
        default: [:]
        }
    }
}

extension CommentContent: RESTContent {
    static let restFields: Set<FieldName> = [.post, .parent, .author, .email, .date, .body]

    /// A `name` was read as the body's first line or as the writer, so both are sent in its place.
    func keys(for field: FieldName) -> KeyValuePairs<String, JSONValue> {
        switch field {
        case .post: ["postId": JSONValue(id: post)]
        case .parent: ["parent": parent.map(JSONValue.init(id:)) ?? .null]
        case .email: ["email": JSONValue(email)]
        case .date: ["date": JSONValue(date?.iso)]
        case .author, .body: ["name": .null, "author": JSONValue(author), "body": .string(body)]
        default: [:]
        }
    }
}

extension TodoContent: RESTContent {
    static let restFields: Set<FieldName> = [.title, .completed]

    func keys(for field: FieldName) -> KeyValuePairs<String, JSONValue> {
        switch field {
        case .title: ["title": .string(title)]
        case .completed: ["completed": .bool(isCompleted)]
        default: [:]
        }
    }
}
