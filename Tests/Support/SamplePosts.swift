/// Posts as WordPress stores them, made of blocks that its editor finds valid, or of classic text.
extension RandomNumberGenerator {
    public mutating func postWithBlocks() -> String {
        (0..<Int.random(in: 1...12, using: &self)).map { _ in block(depth: 0) }.joined(separator: "\n\n")
    }

    public mutating func classicPost() -> String {
        let gap = choice(["\n\n", "\r\n\r\n", "\n\n\n"])
        let parts = (0..<Int.random(in: 1...12, using: &self)).map { _ in
            let text = inlineHTML()
            return choice([
                text, "\(text)\n\(text)", "<p style=\"text-align: center;\">\(text)</p>", "<h3>\(text)</h3>", "&nbsp;",
                "<ul>\n \t<li>\(text)</li>\n \t<li>\(text)\n<ol>\n<li>In</li></ol>\n</li>\n</ul>", "<!--more-->",
                "<blockquote>\(text)\n\nAnd</blockquote>", "<pre>a &lt; b\n\n  c</pre>", "<hr />", "https://a.test/v",
                "<div class=\"note\">\(text)\n\nAnd</div>", "<dl><dt>Rye</dt><dd>\(text)</dd></dl>",
                "[gallery ids=\"1,2\"]",
                "<table border=1><tr><td>\(text)</td><td></td></tr></table>", "[note]\(text)\n\nAnd[/note]",
                "[caption id=\"attachment_7\"]<img class=\"wp-image-7\" src=\"/a.jpg\" /> Dawn[/caption]",
                "<a href=\"/b.jpg\"><img class=\"alignleft\" src=\"/a.jpg\" alt=\"\" width=\"30\" /></a>",
            ])
        }
        return parts.joined(separator: gap)
    }

    /// The post with a piece cut out, or with some markup thrown in.
    public mutating func damaging(_ post: String) -> String {
        var scalars = Array(post.unicodeScalars)
        let start = Int.random(in: 0...scalars.count, using: &self)
        let end = min(scalars.count, start + Int.random(in: 0...12, using: &self))
        let junk = choice(["", "<", ">", "<!--", "-->", "</p>", "<div>", "\n\n", "\"", "[a b=", awkwardText(length: 4)])
        scalars.replaceSubrange(start..<end, with: junk.unicodeScalars)
        return String(String.UnicodeScalarView(scalars))
    }

    private mutating func choice(_ options: [String]) -> String {
        options[Int.random(in: options.indices, using: &self)]
    }

    /// Words among everything that Markdown could take for its own.
    private mutating func inlineHTML() -> String {
        let pieces = [
            "rye", "oats", "spelt", "sour", "crumb", "crust", "買", "🍵", "é", "*", "**", "_a_", "a_b", "`", "~", "#",
            "1.",
            "-", "+", "&gt;", "&lt;b&gt;", "&amp;", "&amp;amp;", "&nbsp;", "&#8217;", "\\", "|", "[sic]", "[a](b)", "!",
            "[^1]", "https://a.test/a_b", "www.a.test", "bo@a.test", "[sign text=\"Keep *left*\"]", "a<br>b",
            "<strong>bold</strong>", "<em>it</em>", "<strong><em>both</em></strong>", "<strong>Note: </strong>",
            "x<em>(y)</em>z", "<s>gone</s>", "<code>a`b &lt;c&gt;</code>",
            "<mark class=\"has-inline-color\">lit</mark>",
            "<a href=\"https://a.test/?a=1&amp;b=(2)\">link</a>", "<sub>2</sub>",
            "<a rel=\"noopener\" href=\"/b\" target=\"_blank\"><em>out</em></a>",
            "<img class=\"wp-image-3\" style=\"width: 20px;\" src=\"/i.png\" alt=\"[i]\">",
        ]
        return (0..<Int.random(in: 1...6, using: &self)).map { _ in choice(pieces) }.joined(separator: " ") + " loaf"
    }

    private mutating func block(depth: Int) -> String {
        func block(_ name: String, _ attributes: String = "", _ content: String) -> String {
            "<!-- wp:\(name) \(attributes.isEmpty ? "" : attributes + " ")-->\n\(content)\n<!-- /wp:\(name) -->"
        }
        let text = inlineHTML()
        let inner =
            depth < 2 && Bool.random(using: &self) ? self.block(depth: depth + 1) : block("paragraph", "", "<p>In</p>")
        let item = block("list-item", "", "<li>\(text)</li>")
        let nested = block("list-item", "", "<li>Out\(block("list", "", "<ul>\(item)</ul>"))</li>")
        let image = #"<a href="/b.jpg"><img src="/a.jpg" alt="A loaf" class="wp-image-7"/></a>"#
        let caption = #"<figcaption class="wp-element-caption">A <em>warm</em> loaf</figcaption>"#
        let cell = #"<td class="has-text-align-right" data-align="right">\#(text)</td>"#
        return choice([
            block("paragraph", "", "<p>\(text)</p>"),
            block("paragraph", #"{"align":"center"}"#, #"<p class="has-text-align-center">\#(text)</p>"#),
            block(
                "paragraph", ##"{"style":{"color":{"text":"#aa0000"}}}"##,
                "<p class=\"has-text-color\" style=\"color:#aa0000\">\(text)</p>"),
            block("paragraph", "", "<p></p>"),
            block("heading", #"{"level":3}"#, #"<h3 id="top">\#(text)</h3>"#),
            block("list", "", "<ul>\(item)\n\n\(nested)</ul>"),
            block("list", #"{"ordered":true,"start":4}"#, "<ol start=\"4\">\(item)</ol>"),
            block("list", "", "<ul><li>\(text)</li><li>Old<ul><li>form</li></ul></li></ul>"),
            block("quote", "", #"<blockquote class="wp-block-quote">\#(inner)<cite>Bo</cite></blockquote>"#),
            block("quote", "", #"<blockquote class="wp-block-quote"><p>\#(text)</p><cite>Bo</cite></blockquote>"#),
            block("code", "", "<pre class=\"wp-block-code\"><code>```\n\tloaf&#91;0] &lt; 1\n\n</code></pre>"),
            block(
                "table", "",
                #"<figure class="wp-block-table"><table><tbody><tr><td></td>\#(cell)</tr></tbody></table></figure>"#),
            block(
                "separator", #"{"className":"is-style-dots"}"#,
                #"<hr class="wp-block-separator has-alpha-channel-opacity is-style-dots"/>"#),
            block(
                "image", #"{"id":7,"sizeSlug":"large","linkDestination":"media"}"#,
                #"<figure class="wp-block-image size-large">\#(image)\#(caption)</figure>"#),
            block(
                "embed", #"{"url":"https://a.test/loaf","type":"rich","providerNameSlug":"a"}"#,
                "<figure class=\"wp-block-embed is-type-rich is-provider-a wp-block-embed-a\">"
                    + "<div class=\"wp-block-embed__wrapper\">\nhttps://a.test/loaf\n</div>\(caption)</figure>"),
            block("shortcode", "", "[sign text=\"a loaf\"]"), block("more", "", "<!--more-->"),
            block("group", "", "<div class=\"wp-block-group\">\(inner)</div>"), block("html", "", "<b>\(text)</b>"),
            #"<!-- wp:latest-posts {"postsToShow":3} /-->"#,
        ])
    }
}
