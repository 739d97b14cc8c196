import PosternMarkup
import PosternModel
import Testing

struct EditableBodyTests {
    private let gallery = block("gallery", #"{"ids":[4]}"#, #"<figure><img src="/a.jpg" alt="Dawn"/></figure>"#)
    private let picture = block(
        "image", #"{"align":"wide","id":7,"width":300}"#,
        #"<figure class="wp-block-image alignwide is-resized"><img src="/a.jpg" alt="Loaf" class="wp-image-7" "#
            + #"width="300"/><figcaption>Fresh</figcaption></figure>"#)

    @Test(arguments: [TextFormat.markdown, .text])
    func `a body that is not HTML is edited as it is`(format: TextFormat) {
        let body = EditableBody("*a* <b>", format: format)
        #expect(body.markdown == "*a* <b>")
        #expect(body.body(fromMarkdown: "c") == "c")
    }

    @Test(arguments: [
        (
            centred(#"A <strong>b</strong> <a href="/c" target="_blank">c</a> <mark>d</mark>"#),
            "A **b** [c](/c) <mark>d</mark>"
        ),
        (paragraph("2 * 3 &lt; 7, a_b [sic] &#8217;"), "2 * 3 < 7, a_b [sic] ’"),
        (paragraph("1. *Not* https://a.test"), #"1\. \*Not\* https\://a.test"#),
        (paragraph("<strong>Note: </strong>a<br>b"), "<strong>Note: </strong>a\\\nb"),
        (block("list", "", "<ul><li>a<ol><li>b</li></ol></li></ul>"), "- a\n  1. b"),
        (post("<ul><li>a</li></ul>", "<ul><li>b</li></ul>"), "- a\n\n+ b"),
        ("One\r\ntwo\r\n\r\n<!--more-->\r\n<h2>Three</h2>", "One\\\ntwo\n\n<!--more-->\n\n## Three"),
        (
            #"[caption id="a_1"]<img src="/a_b_.jpg" /> Dawn[/caption]"#,
            #"[caption id="a_1"]<img src="/a_b_.jpg" /> Dawn[/caption]"#
        ),
        ("<table><tr><th>a</th></tr><tr><td>b|c</td></tr></table>", "| a |\n| --- |\n| b\\|c |"),
    ])
    func `a post reads as the Markdown that a person would write`(html: String, expected: String) {
        #expect(markdown(of: html) == expected + "\n")
    }

    @Test func `a changed paragraph keeps its attributes, and so do its links`() {
        let link = #"<a rel="noopener" href="/c" target="_blank">c</a>"#
        let edited = editing(post(centred("One \(link)"), gallery), "One", to: "*Two*")
        #expect(edited == post(centred("<em>Two</em> \(link)"), gallery))
        #expect(editing(paragraph(link), "/c", to: "/d") == paragraph(link.replacing("/c", with: "/d")))
    }

    @Test func `attributes follow a paragraph that is both moved and changed`() {
        let body = EditableBody(post(centred("Rye is slow"), paragraph("Oats"), paragraph("Spelt")), format: .html)
        let edited = body.body(fromMarkdown: "New\n\nOats\n\nSpelt\n\nRye is very slow")
        #expect(edited == post(paragraph("New"), paragraph("Oats"), paragraph("Spelt"), centred("Rye is very slow")))
    }

    @Test func `of two paragraphs with the same words, the one that was left stays`() {
        let body = EditableBody(post(centred("Same"), paragraph("Between"), paragraph("Same")), format: .html)
        #expect(body.body(fromMarkdown: "Between\n\nSame") == post(paragraph("Between"), paragraph("Same")))
    }

    @Test func `spelling the same Markdown another way changes nothing`() {
        let html = centred("It&#8217;s <em>good</em> bread")
        #expect(EditableBody(html, format: .html).body(fromMarkdown: "It’s _good_\r\nbread\r\n") == html)
    }

    @Test func `a heading keeps its anchor at another level`() {
        let html = block("heading", #"{"textColor":"red"}"#, #"<h2 id="a">T</h2>"#)
        #expect(
            editing(html, "##", to: "###") == block("heading", #"{"textColor":"red","level":3}"#, #"<h3 id="a">T</h3>"#)
        )
    }

    @Test func `a list keeps its attributes and its other items`() {
        let first = block("list-item", #"{"className":"x"}"#, #"<li class="x">a&#8217;</li>"#)
        let edited = editing(block("list", "", #"<ul class="y">\#(first)</ul>"#), "’", to: "’\n- b")
        #expect(edited == block("list", "", #"<ul class="y">\#(post(first, item("b")))</ul>"#))
    }

    @Test func `a picture keeps its id with new words, and loses it with a new address`() {
        #expect(markdown(of: picture) == "![Loaf](/a.jpg \"Fresh\")\n")
        #expect(editing(picture, "Loaf", to: "Rye") == picture.replacing("Loaf", with: "Rye"))
        #expect(editing(picture, "Fresh", to: "Warm") == picture.replacing("Fresh", with: "Warm"))
        let figure =
            #"<figure class="wp-block-image alignwide"><img src="/b.jpg" alt="Loaf"/><figcaption>Fresh</figcaption></figure>"#
        #expect(editing(picture, "/a.jpg", to: "/b.jpg") == block("image", #"{"align":"wide"}"#, figure))
    }

    @Test func `a marker moves, copies and deletes its block whole`() throws {
        let body = EditableBody(post(paragraph("One"), gallery), format: .html)
        let marker = try #require(body.markdown.split(separator: "\n").last)
        #expect(marker.hasSuffix(" Gallery: Dawn -->"))
        #expect(body.body(fromMarkdown: "\(marker)\nOne\n\(marker)") == post(gallery, paragraph("One"), gallery))
        #expect(body.blocksMissing(from: String(marker)).isEmpty)
        #expect(body.body(fromMarkdown: "One") == paragraph("One"))
        #expect(body.blocksMissing(from: "One") == ["Gallery: Dawn"])
    }

    @Test func `a marker names the same block after the post has changed, or is refused`() throws {
        let earlier = markdown(of: post(paragraph("One"), gallery))
        let moved = EditableBody(post("<!-- wp:archives /-->", gallery, paragraph("One")), format: .html)
        try moved.check(earlier)
        #expect(moved.body(fromMarkdown: earlier) == post(paragraph("One"), gallery))
        #expect(moved.blocksMissing(from: earlier) == ["Archives"])

        let changed = EditableBody(post(paragraph("One"), gallery.replacing("[4]", with: "[5]")), format: .html)
        #expect(throws: EditableBodyError.self) { try changed.check(earlier) }
    }

    @Test func `a marker within a sentence is refused, and its block is still not lost`() {
        let body = EditableBody(gallery, format: .html)
        #expect(throws: EditableBodyError.self) { try body.check("See " + body.markdown) }
        #expect(body.body(fromMarkdown: "See " + body.markdown).contains(gallery))
    }

    @Test func `a classic post stays classic`() {
        let edited = editing("One\ntwo\n\nThree", "two", to: "2\n\n## New\n\n![a](/a.jpg)\n\nhttps://a.test/v")
        #expect(edited == post("One\n2", "<h2>New</h2>", #"<img src="/a.jpg" alt="a"/>"#, "https://a.test/v", "Three"))
        #expect(editing("<p class=x>One</p>\n", "One", to: "One!\n\nTwo") == "<p class=x>One!</p>\n\n<p>Two</p>\n")
    }

    @Test func `paragraphs within a shortcode are one unit`() {
        let html = "[code]\nif a {\n\n    b\n}\n[/code]\n\nAfter"
        #expect(markdown(of: html).hasPrefix("<!-- block "))
        #expect(editing(html, "After", to: "Later") == html.replacing("After", with: "Later"))
    }

    @Test func `a new line break is a tag in bare text between blocks, where a line feed is only a space`() {
        #expect(editing(post("One two", gallery), "One ", to: "One\\\n") == post("One<br>two", gallery))
    }

    @Test func `an empty post gets blocks`() {
        #expect(EditableBody("", format: .html).body(fromMarkdown: "One") == paragraph("One"))
    }

    @Test func `no word is lost of Markdown that is too complex to read`() {
        let body = EditableBody(paragraph("One"), format: .html)
        let deep = String(repeating: "> ", count: 200) + "deep"
        #expect(throws: EditableBodyError.tooComplex) { try body.check(deep) }
        #expect(body.body(fromMarkdown: deep).contains("deep"))
    }

    @Test(arguments: ["Dusk -->", "<b>Dawn</b> -->", "Dawn\nand dusk -->", "Dawn", "-->"])
    func `a change to the words of a marker is refused`(ending: String) {
        let body = EditableBody(post(paragraph("One"), gallery), format: .html)
        let line = String(body.markdown.split(separator: "\n")[1])
        #expect(throws: EditableBodyError.rewordedBlock(line: line)) {
            try body.check(body.markdown.replacing("Dawn -->", with: ending))
        }
    }

    @Test func `a marker needs no words, and within code it may have any`() throws {
        let body = EditableBody(gallery, format: .html)
        try body.check(body.markdown.replacing("Gallery: Dawn ", with: ""))
        try body.check(body.markdown + "\n```\n\(body.markdown.replacing("Dawn", with: "Dusk"))```")
    }
}
