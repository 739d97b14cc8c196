import PosternModel
import PosternPresentation
import PosternStore

struct CommentRules: ItemRules {
    func members(among ids: [ItemID], in accounts: [Account], reader: Reader) throws -> [SelectionMember] {
        try ids.compactMap { try reader.bodiless.item(CommentContent.self, $0, in: accounts.map(\.id)) }.map {
            comment in
            let isPublic = accounts.contains { $0.id == comment.account && $0.syncs(.comment) }
            return SelectionMember(id: comment.id, account: comment.account, isPublic: isPublic)
        }
    }

    func isPublic(_ comment: CommentContent, in account: Account) -> Bool { account.syncs(.comment) }

    func normalized(_ comment: CommentContent, editedFrom old: CommentContent, clock: any WallClock) -> CommentContent {
        var dated = comment
        dated.date = comment.date ?? clock.now
        return dated
    }
}
