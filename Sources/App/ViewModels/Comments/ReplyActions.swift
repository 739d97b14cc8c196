import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Opens the editor on a reply, once it is known that the site will take it and that visitors will see it.
@MainActor
struct ReplyActions {
    unowned let host: ViewModel
    let comments: CommentService
    let open: @MainActor (EditorRequest) -> Void

    /// - Parameter parent: Nil for a reply to the post itself.
    func reply(to parent: Comment?, on post: Post, in account: Account) {
        host.run(isBrief: true, failureTitle: "No reply can be sent") { [host] in
            let draft = try await comments.newReply(to: parent, on: post, in: account)
            if let parent, parent.status != .approved, account.syncs(.comment) {
                guard let detail = try await comments.detail(of: parent),
                    try await mayReply(toHidden: detail, asking: host)
                else {
                    return
                }
            }
            open(EditorRequest(draft: draft))
        }
    }

    /// A moderator approves the comment with the same answer.
    private func mayReply(toHidden detail: CommentDetail, asking host: ViewModel) async throws -> Bool {
        let subject = detail.comment.content.summary.quoted
        let state = detail.comment.status == .spam ? "is marked as spam" : "is held"
        let site = detail.account.site ?? detail.account.name
        let warning = "\(subject) \(state), so visitors to \(site) would not see a reply beneath it."
        let answer = await host.choose(
            title: "Reply on \(site)",
            message: detail.canBeModerated ? "\(warning) Approve it now, for all to see?" : warning,
            buttons: [Alert.Button(detail.canBeModerated ? "Approve and reply" : "Reply anyway"), .cancel])
        guard answer.role != .cancel else { return false }
        if detail.canBeModerated { try await comments.moderate(detail, .approve, named: subject) }
        return true
    }
}
