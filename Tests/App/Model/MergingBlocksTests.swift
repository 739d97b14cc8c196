import PosternMarkup
import PosternModel
import Testing

struct MergingBlocksTests {
    private func content(_ body: String, _ format: TextFormat) -> PostContent {
        post("A", body: body) { $0.format = format }
    }

    /// The first release sent plain HTML, which such a post still is on the site.
    @Test(arguments: [true, false])
    func `an edit of Markdown is merged with one on the site, in the form that the site has`(asBlocks: Bool) throws {
        func html(_ markdown: String) throws -> String {
            try #require(TextFormat.markdown.html(of: markdown, asBlocks: asBlocks))
        }
        let merge = Merge(
            base: content("# One\n\nTwo\n\nThree", .markdown), mine: content("# One\n\n*Two*\n\nThree", .markdown),
            theirs: content(try html("# One\n\nTwo\n\nThree\n\nFour"), .html),
            baseHTML: try html("# One\n\nTwo\n\nThree"),
            render: TextFormat.renderHTML)
        #expect(merge.conflicts.isEmpty)
        #expect(try merge.content.body == html("# One\n\n*Two*\n\nThree\n\nFour"))
    }
}
