import PosternModel

/// How importing differs between the kinds of item.
struct ImportRules {
    /// Whether such items are the person's own, and so are sent to the account's server.
    let isSent: Bool
    /// Whether a later file can point at such an item by the id that it has in this one.
    let keepsSourceID: Bool
    /// The values that keep such an item private on a server.
    let privateValues: ItemRecord

    static func of(_ kind: ItemKind) -> ImportRules {
        switch kind {
        case .post: post
        case .comment: comment
        case .todo: todo
        }
    }

    private static let post: ImportRules = ImportRules(
        isSent: true, keepsSourceID: true, privateValues: [.status: PostStatus.draft.fieldValue])
    private static let comment: ImportRules = ImportRules(isSent: false, keepsSourceID: true, privateValues: [:])
    private static let todo: ImportRules = ImportRules(isSent: true, keepsSourceID: false, privateValues: [:])
}
