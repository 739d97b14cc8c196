import PosternMarkup
import PosternModel

extension [Comment] {
    /// Each comment after the one that it answers. One whose parent is missing, or that is in a cycle, starts a thread.
    var threaded: [(comment: Comment, depth: Int)] {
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

extension CommentContent {
    /// Its first words, with no markup.
    var summary: String {
        var layout = DocumentLayout()
        return layout.paragraphs(of: Document(source: String(body.prefix(500)), format: format, base: nil)).map(
            \.plainText
        ).joined(separator: " ")
    }

    /// A reply that the person is about to write.
    static func reply(toPost post: String, comment: String?, by account: Account) -> CommentContent {
        var reply = CommentContent()
        (reply.post, reply.parent, reply.author) = (post, comment, account.user)
        return reply
    }
}
