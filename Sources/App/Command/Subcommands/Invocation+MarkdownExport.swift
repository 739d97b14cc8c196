import PosternModel
import PosternServices
import PosternText

extension Invocation {
    /// Writes the posts into a folder, and says what Hugo will make of them.
    func exportMarkdown(into folder: String) throws {
        let outcome = try services.transfer.exportMarkdown(of: requireAccounts(), into: folder)
        try console.print("Wrote \(outcome.posts.counting("post")), with \(outcome.drafts) marked as drafts.")
        try console.flush()
        if outcome.withShortcodes > 0 {
            console.say(
                "There is {{< or {{% in \(outcome.withShortcodes.counting("post")). "
                    + "Hugo takes that for a shortcode, and stops at one that the site lacks.")
        }
        if !outcome.leftBehind.isEmpty {
            let names = outcome.leftBehind.joined(separator: ", ").excerpt(limit: 300)
            console.say("Left from an earlier export, and not written now: \(names). Remove what is not to be shown.")
        }
    }
}
