import PosternMarkup
import PosternModel
import Testing

struct PostSourceTests {
    @Test(arguments: [
        ("/>", " />", true), ("&amp;", "&#038;", true), ("Rye", "Oat", false), ("a.png", "b.png", false),
        ("<em>", "&lt;em&gt;", false), ("<p>", "<p class=\"wide\">", false),
    ])
    func `a site's HTML is a post's if it is only spelt differently`(old: String, new: String, isSame: Bool) throws {
        var post = PostContent()
        post.format = .markdown
        post.body = "*Rye* & spelt\n\n![Salt & crust](https://blog.example/a.png)"
        let html = try #require(post.format.html(of: post.body, asBlocks: true))
        try #require(html.contains(old))
        #expect(post.isSource(ofHTML: html.replacing(old, with: new)) == isSame)
    }
}
