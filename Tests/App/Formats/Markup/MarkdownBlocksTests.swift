import PosternMarkup
import Testing

struct MarkdownBlocksTests {
    @Test(arguments: [
        (
            "A *b* **c** ~~d~~ `<e>`\nf\\\ng",
            paragraph("A <em>b</em> <strong>c</strong> <s>d</s> <code>&lt;e&gt;</code> f<br>g")
        ),
        ("## Two", block("heading", "", #"<h2 class="wp-block-heading">Two</h2>"#)),
        ("### Three", block("heading", #"{"level":3}"#, #"<h3 class="wp-block-heading">Three</h3>"#)),
        ("- a\n- [x] b", block("list", "", #"<ul class="wp-block-list">\#(post(item("a"), item("☑ b")))</ul>"#)),
        (
            "3. a",
            block("list", #"{"ordered":true,"start":3}"#, #"<ol class="wp-block-list" start="3">\#(item("a"))</ol>"#)
        ),
        (
            "> a\n>\n> <cite>Bo</cite>",
            block("quote", "", #"<blockquote class="wp-block-quote">\#(paragraph("a"))<cite>Bo</cite></blockquote>"#)
        ),
        (
            "```c\na[0] < 1\n```",
            block(
                "code", #"{"className":"language-c"}"#,
                #"<pre class="wp-block-code language-c"><code>a&#91;0] &lt; 1</code></pre>"#)
        ),
        ("---", block("separator", "", #"<hr class="wp-block-separator has-alpha-channel-opacity"/>"#)),
        ("<!--more-->", block("more", "", "<!--more-->")),
        ("<div>\n\n*a*\n\n</div>", block("html", "", "<div>\n<p><em>a</em></p>\n</div>")),
        ("An Array<Int>, from bo@a.test", paragraph("An Array&lt;Int&gt;, from bo@a.test")),
        (#"[sign text="<div>left"]"#, #"[sign text="<div>left"]"#),
        ("Not <b>closed", "<p>Not <b>closed</p>"),
        ("<!-- wp:latest-posts /-->", "<!-- wp:latest-posts /-->"),
    ])
    func `each kind of Markdown becomes its core block`(source: String, expected: String) {
        #expect(Markdown.blocks(from: source) == expected)
    }

    @Test func `a table's header may be left empty, and its columns aligned`() {
        let cells = #"<td>a|b</td><td class="has-text-align-right" data-align="right">1</td>"#
        let table = #"<figure class="wp-block-table"><table><tbody><tr>\#(cells)</tr></tbody></table></figure>"#
        #expect(
            Markdown.blocks(from: "| | |\n|-|-:|\n|a\\|b|1|") == block("table", #"{"hasFixedLayout":false}"#, table))
    }

    @Test(arguments: ["./loaf.jpg", "postern-picture:ab12/my loaf é.jpg"])
    func `a picture keeps its address, and its title is the caption`(address: String) {
        let figure =
            #"<figure class="wp-block-image"><img src="\#(address)" alt="A loaf"/>"#
            + #"<figcaption class="wp-element-caption">Rye &amp; oat</figcaption></figure>"#
        #expect(Markdown.blocks(from: "![A *loaf*](<\(address)> \"Rye & oat\")") == block("image", "", figure))
    }

    @Test(arguments: [
        #"[sign text="Keep left"]"#, "[gallery]", #"[sign text="a *b* & c_d_" to="https://a.test/"]"#,
        "[embed]https://a.test/v[/embed]", "[code]\na *b*\n[/code]",
    ])
    func `a shortcode is sent as it was typed`(shortcode: String) {
        #expect(Markdown.blocks(from: shortcode) == block("shortcode", "", shortcode))
    }

    @Test func `a shortcode within a sentence keeps its quotes, and one within code does not run`() {
        let source = #"See [sign text="Keep *left*"] *or* `[sign text="x"]`, [a b=c](/d)"#
        let html =
            #"See [sign text="Keep *left*"] <em>or</em> <code>&#91;sign text="x"]</code>, <a href="/d">a b=c</a>"#
        #expect(Markdown.blocks(from: source) == paragraph(html))
    }

    @Test func `a bare address on its own is embedded, and a link is not`() {
        let figure =
            "<figure class=\"wp-block-embed\"><div class=\"wp-block-embed__wrapper\">\nhttps://a.test/?a&amp;b\n</div></figure>"
        #expect(
            Markdown.blocks(from: "https://a.test/?a&b")
                == block("embed", #"{"url":"https://a.test/?a\u0026b"}"#, figure))
        #expect(
            Markdown.blocks(from: "<https://a.test/>") == paragraph(#"<a href="https://a.test/">https://a.test/</a>"#))
    }

    @Test func `a list that the list block cannot hold is sent as HTML`() {
        let html = "<ul>\n<li>a<pre><code>b</code></pre></li>\n</ul>"
        #expect(Markdown.blocks(from: "- a\n\n      b") == block("html", "", html))
    }

    @Test func `footnotes lead down and back`() throws {
        let html = try #require(Markdown.blocks(from: "Rye[^a]\n\n[^a]: A grain."))
        #expect(html.hasPrefix(paragraph(##"Rye<sup><a href="#fn-1" id="fnref-1">1</a></sup>"##)))
        #expect(html.contains(##"<li id="fn-1">A grain. <a href="#fnref-1">↩</a></li>"##))
    }
}
