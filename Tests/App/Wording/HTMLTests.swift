import PosternMarkup
import PosternModel
import PosternPresentation
import PosternWording
import Testing

struct HTMLTests {
    @Test func `line breaks survive in tags inside pre`() {
        #expect(DrawnPage("<pre><code><b>one\n  two</b></code></pre>").lines == ["one", "  two"])
        #expect(DrawnPage("<pre>\r\n<b>a</b>\r\n\r\n <i>b</i>\r\n</pre>").lines == ["a", "", " b"])
    }

    @Test func `div blocks do not run together`() {
        #expect(DrawnPage("<div>north</div><div>south</div>").lines == ["north", "south"])
    }

    @Test func `an image shows its description`() {
        #expect(DrawnPage(#"<img src="k.png" alt="red kite">"#).lines == ["[image: red kite] [1]"])
        #expect(DrawnPage(#"<img src="data:image/png;base64,AA">"#).lines == ["[image]"])
    }

    @Test func `relative links start from the post`() {
        let page = DrawnPage(
            ##"<a href="../map/">map</a> <a href="?a=1&b=2#c">x</a> <a href="#top">top</a>"##,
            base: "https://example.org/blog/walk/")
        #expect(page.links == ["https://example.org/blog/map/", "https://example.org/blog/walk/?a=1&b=2#c"])
    }

    @Test func `a number is not glued to an address`() {
        let page = DrawnPage(#"<a href="https://example.org/a">https://example.org/a</a>"#)
        #expect(page.lines == ["https://example.org/a [1]"])
        #expect(page.links == ["https://example.org/a"])
    }

    @Test func `a link in several styles has one number, and numbers go on in the comments`() {
        var layout = DocumentLayout()
        let bodies = ["<a href=/a>one <b>two</b></a>", "<a href=/b>b</a> <a href=/a>a</a>"]
        let paragraphs = bodies.flatMap {
            layout.paragraphs(of: Document(source: $0, format: .html, base: nil), prefix: ["> "])
        }
        #expect(paragraphs.map(\.plainText) == ["> one two [1]", "> b [2] a [1]"])
        #expect(layout.linkList.map(\.plainText) == ["[1] /a", "[2] /b"])
    }

    @Test func `lists and quotes nest`() {
        let page = DrawnPage(
            "<h2>Plan</h2><ol start=9><li>dig deep down<ul><li>a<li>b</ul><li>sow</ol>"
                + "<blockquote><p>x</p><p>y</p></blockquote>")
        #expect(
            page.lines(width: 12) == [
                "## Plan", "", "9. dig deep", "   down", "   • a", "   • b", "10. sow", "", "│ x", "│ ", "│ y",
            ])
    }

    @Test func `emphasis nests and white space collapses`() {
        let page = DrawnPage("<p> a\n  <b>b <i>c</i></b> <code>d</code><br>\ne</p>")
        #expect(page.lines == ["a b c d", "e"])
        #expect(page.style(of: "c") == TextStyle(.primary, [.bold, .italic]))
        #expect(page.style(of: "d") == TextStyle(.code))
    }

    @Test func `the raw text of WordPress has paragraphs without tags`() {
        #expect(DrawnPage("one\r\ntwo <b>x</b>\r\n\r\nthree").lines == ["one", "two x", "", "three"])
        let block = "<!-- wp:paragraph -->\n<p>Hi</p>\n<!-- /wp:paragraph -->"
        #expect(DrawnPage(block + "\n\n" + block).lines == ["Hi", "", "Hi"])
    }

    @Test func `entities are decoded once`() {
        let title = "Salt &amp; pepper&#8217;s <em>day</em> &amp;lt;3"
        #expect(Document.plainText(ofHTML: title) == "Salt & pepper’s day &lt;3")
        #expect(DrawnPage("&check; &amp;check; &nope; R&D &#27; é").lines == ["✓ &check; &nope; R&D ␛ é"])
    }

    @Test func `programs are hidden and a declared encoding is ignored`() {
        let page = DrawnPage(
            "<!DOCTYPE html><html><head><meta charset=latin1><style>p{}</style></head>"
                + "<body>é<script>if (a<b) x()</SCRIPT></body></html> after")
        #expect(page.lines == ["é after"])
    }

    @Test(arguments: ["a < b and x<y", "Array<Int> from <sam@example.org>", "1 <3 <? 2 <![CDATA[x]]>"])
    func `what only looks like a tag stays text`(source: String) {
        #expect(DrawnPage(source).lines == [source])
    }

    @Test(arguments: ["a <!-- b", "a <a href=\"b", "a <script>b", "a <p b"])
    func `markup that never ends is shown with a notice`(source: String) {
        let page = DrawnPage(source)
        #expect(page.lines.first?.contains("broken") == true)
        #expect(page.lines.last == source)
    }

    @Test func `a null byte ends nothing`() {
        #expect(DrawnPage("a\0b\u{1B}c").lines == ["a␀b␛c"])
    }

    @Test(arguments: ["<div>", "<b>", "<ul><li>", "<table><tr><td>"])
    func `endless nesting keeps the text and says so`(tag: String) {
        let page = DrawnPage("first " + String(repeating: tag, count: 20_000) + "last")
        #expect(page.document.flaw == .tooComplex)
        #expect(page.text.contains("first") && page.text.hasSuffix("last"))
    }

    @Test func `text beyond ten million bytes is whole`() {
        let page = DrawnPage("<p>" + String(repeating: "x", count: 10_500_000) + "</p>")
        #expect(page.text.utf8.count == 10_500_000)
    }
}
