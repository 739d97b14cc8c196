import PosternMarkup
import PosternModel
import PosternPresentation

/// Lays one comment out by itself.
public enum CommentLayout {
    /// Who wrote it and where, how they can be reached, and then its text.
    ///
    /// - Parameter post: The post that it is on.
    public static func paragraphs(of comment: CommentContent, on post: Post?) -> [Paragraph] {
        var layout = DocumentLayout()
        let body = layout.paragraphs(of: Document(comment: comment, base: post?.link))
        return Paragraph.byline([comment.author, post.map { "on \($0.title.quoted)" }])
            + Paragraph.byline([comment.email, comment.site, comment.ip]) + body + layout.linkList
    }
}
