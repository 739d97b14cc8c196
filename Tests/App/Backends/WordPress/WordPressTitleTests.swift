import PosternModel
import PosternSync
import Testing

struct WordPressTitleTests {
    @Test(arguments: [
        ("With <em>mark</em>", "With mark!", "With <em>mark</em>!"),
        ("With <em>mark</em>", "A: With marks & <b>", "A: With <em>marks &amp; &lt;b&gt;</em>"),
        ("<b>Salt</b> &amp; H<sub>2</sub>O", "My Salt & H2O, too", "My <b>Salt</b> &amp; H<sub>2</sub>O, too"),
        ("<i>Rye bread</i> notes", "Rye sourdough bread notes", "<i>Rye sourdough bread</i> notes"),
        ("With <em>mark</em>", "Wholly new", "Wholly new"),
    ])
    func `an edit of a title keeps its markup`(raw: String, edited: String, sent: String) async throws {
        let site = try MockWordPress(fields: #""title":{"raw":"\#(raw)"}"#)
        let posts = try await site.posts()
        let base = try #require(await posts.fetch("1"))
        var content = base.content
        content.title = edited
        _ = try await posts.update(Edit(base: base, content: content, fields: [.title]))
        #expect(site.writes == [#"{"title":"\#(sent)"}"#])
    }
}
