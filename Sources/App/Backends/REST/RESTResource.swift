import PosternHTTP
import PosternModel

/// A list that a REST server may have, named as its route is.
enum RESTResource: String {
    case users, posts, comments, todos

    static let items: [RESTResource] = [.posts, .comments, .todos]

    var kind: ItemKind? {
        switch self {
        case .users: nil
        case .posts: .post
        case .comments: .comment
        case .todos: .todo
        }
    }

    /// The fields that such a server keeps.
    var fields: Set<FieldName> {
        switch self {
        case .users: []
        case .posts: PostContent.restFields
        case .comments: CommentContent.restFields
        case .todos: TodoContent.restFields
        }
    }

    var support: Capabilities.Support {
        Capabilities.Support(fields: fields, serverSetFields: fields.intersection([.authorID]), isWritable: true)
    }

    /// A request for as little of the list as the server will give.
    func probe(under root: HTTPURL) -> HTTPRequest {
        .json("GET", root.appending(rawValue).adding(query: ["_page": "1"]))
    }
}
