import PosternModel
import PosternPresentation
import Testing

/// The owner of a site is given each post as it is stored, not as the site shows it.
struct OwnerReadingTests {
    @Test(arguments: [
        (#"<p>A</p><!-- wp:latest-posts {"postsToShow":3} /--><p>B</p>"#, ["A", "", "[Latest posts]", "", "B"]),
        ("<!-- wp:jetpack/contact-form -->\n<!-- /wp:jetpack/contact-form -->", ["[Contact form]"]),
        ("<!-- wp:query --><div><!-- wp:post-title /--></div><!-- /wp:query -->", ["[List of posts]"]),
        (#"<!-- wp:social-link {"url":"https://a.test/","service":"feed"} /-->"#, ["[Social link: feed] [1]"]),
        ("A<!-- wp:more -->\n<!--more-->\n<!-- /wp:more -->B", ["A", "", "[More]", "", "B"]),
        ("A\n<!--nextpage-->\nB", ["A", "", "[Page break]", "", "B"]),
        (#"<div><a href="/r.pdf">Recipe</a><a href="/r.pdf" download>Download</a></div>"#, ["Recipe Download [1]"]),
        (
            "<!-- wp:embed --><figure><div class=\"wp-block-embed__wrapper\">\nhttps://a.test/v\n</div></figure><!-- /wp:embed -->",
            ["[embedded] https://a.test/v [1]"]
        ),
        ("[embed]https://a.test/v[/embed]", ["[embedded] https://a.test/v [1]"]),
        (#"[gallery ids="1,2,3"]"#, ["[Gallery of 3]"]),
        (#"[video mp4="https://a.test/v.mp4"][/video]"#, ["[video] [1]"]),
        (
            #"A [caption width="9"]<img src="/a.jpg" alt="Dawn"> At six[/caption] B"#,
            ["A", "", "[image: Dawn] [1] At six", "", "B"]
        ),
        (
            #"[sign text="Keep left"] [[gallery]] <code>[gallery]</code>"#,
            [#"[sign text="Keep left"] [[gallery]] [gallery]"#]
        ),
        (#"<div class="wp-block-columns"><div><p>A</p></div><div><p>B</p></div></div>"#, ["A", "", "B"]),
        ("A\nB\n\n<div>C\n\nD</div>", ["A", "B", "", "C", "", "D"]),
    ])
    func `nothing vanishes or runs together`(html: String, lines: [String]) {
        #expect(DrawnPage(html).lines == lines)
    }

    @Test func `the Markdown of a post shows the same placeholders, and one for each marker`() {
        let page = DrawnPage("<!--more-->\n\n[gallery ids=\"1,2\"]\n\n<!-- block 0123abcd Columns: Rye -->", .markdown)
        #expect(page.lines == ["[More]", "", "[Gallery of 2]", "", "[Columns: Rye]"])
        #expect(page.style(of: "[More]")?.role == .secondary)
    }
}
