import PosternFeeds
import PosternMarkup
import PosternModel
import Testing

struct FullTextTests {
    private static let first: String = "The dough rests overnight, and in the morning it has doubled in its bowl."
    private static let second: String =
        String(repeating: "Fold it gently, turn it, and let it rise again. ", count: 5) + "Bake."
    private static let prose: String = "<p>\(first)</p><p>\(second)</p>"
    private static let other: String =
        "<p>\(String(repeating: "Words that belong to the site and not the story. ", count: 9))</p>"

    private static let classicWordPress: String = """
        <!DOCTYPE html><html><head><title>Bread</title><style>p { margin: 0 }</style></head>
        <body class="single has-sidebar"><div id="page" class="site"><header id="masthead">\(other)</header>
        <div class="content-sidebar-wrap"><main><article class="post tag-social category-comments">
        <header class="entry-header"><h1>Bread</h1></header><div class="entry-content">\(prose)
        <script>document.write("</div><p>Buy</p>")</script>
        <div class="sharedaddy sd-sharing-enabled"><h3>Share this:</h3></div><div id="jp-relatedposts"
        class="jp-relatedposts">\(other)</div></div><footer class="entry-footer">Posted in Food</footer></article>
        <div id="comments" class="comments-area"><ol class="comment-list"><li class="comment"><article
        class="comment-body"><div class="comment-content">\(String(repeating: other, count: 30))</div></article></li></ol>
        </div></main><aside id="secondary" class="widget-area">\(other)</aside></div></div></body></html>
        """
    private static let blockWordPress: String = """
        <div class="wp-site-blocks"><header class="wp-block-template-part"><nav>Home</nav></header><main>
        <h1 class="wp-block-post-title">Bread</h1><div class="entry-content wp-block-post-content">\(prose)</div>
        <div class="wp-block-comments">\(other)\(other)</div><div class="wp-block-query"><h2>More</h2>\(other)</div></main></div>
        """
    private static let markedHugo: String = """
        <body id=top><header class=header><nav class=nav>Home</nav></header><main class=main><article class=post-single>
        <header class=post-header><h1>Bread</h1></header><div class=post-content><div class=toc>Contents</div>\(prose)</div>
        <footer class=post-footer><ul class=post-tags><li>Food</ul></footer></article></main>
        """
    private static let unmarkedHugo: String = """
        <header><div class=bg-black><nav>Home</nav></div></header><main class=pb7 role=main><article class="flex-l mw8">
        <header><aside>POSTS</aside><h1 class=f1>Bread</h1></header><div class="nested-copy-line-height lh-copy">\(prose)
        </div><aside class=w-30-l>\(other)</aside></article></main><footer>\(other)</footer>
        """
    private static let sections: String = """
        <div><a href="/">A long link back to the front page of the site</a></div><div><h1>Bread</h1>
        <section><p>\(first)</p></section><section><p>\(second)</p></section></div>
        """
    private static let tableLayout: String = """
        <table><tr><td><a href="/">Home</a></td><td><font>\(first)<br><br>\(second)</font></td></tr></table>
        """
    private static let splitText: String = """
        <article><div class="article-body"><p>\(first)</p></div><div class="ad-slot">\(other)</div>
        <div class="article-body"><p>\(second)</p></div></article>
        """

    private func article(in page: String) throws -> String? {
        FullText.article(inPage: Array(page.utf8), at: try feedAddress(), charset: "utf-8")
    }

    private func cleaned(_ html: String) throws -> String? {
        try article(in: "<div class='post-content'>\(html)</div>")
    }

    @Test(arguments: [classicWordPress, blockWordPress, markedHugo, unmarkedHugo, sections, tableLayout, splitText])
    func `the article is found whole, with nothing else`(page: String) throws {
        let html = try #require(try article(in: page))
        let words = Document.plainText(ofHTML: html).split(separator: " ").joined(separator: " ")
        #expect(words == Self.first + " " + Self.second)
    }

    @Test(arguments: [
        #"<img src="data:image/gif;base64,R0" data-lazy-src="b.jpg" alt="B"><noscript><img src="b.jpg"></noscript>"#,
        #"<img src="blank.gif" data-srcset="b.jpg 300w, c.jpg 600w" alt="B" onload="go()">"#,
        #"<img alt="B" srcset="b.jpg, c.jpg 2x"><img src="/count" width="1" height="1">"#,
    ])
    func `a lazy picture has its real address, once`(html: String) throws {
        #expect(try cleaned(html) == #"<img alt="B" src="https://a.test/blog/b.jpg">"#)
    }

    @Test func `code keeps its comments and loses its line numbers`() throws {
        let html = #"<pre><span class="ln">1</span><span class="comment">// a &lt; b</span></pre>"#
        #expect(try cleaned(html) == "<pre><span>// a &lt; b</span></pre>")
    }

    @Test func `a short post keeps its code, without the column of line numbers`() throws {
        let page = """
            <nav><a href="/">Home</a></nav><main><h1>Bread</h1><p>\(Self.first)</p><div class="highlight"><table><tr>
            <td><pre><code><span style="white-space:pre;user-select:none">1\n</span></code></pre></td>
            <td><pre><code><span style="color:#75715e">knead()</span></code></pre></td></tr></table></div>
            <p>\(Self.first)</p><p>\(Self.first)</p></main>
            """
        let html = try #require(try article(in: page))
        #expect(Document.plainText(ofHTML: html) == "\(Self.first) knead() \(Self.first) \(Self.first)")
    }

    @Test func `headings and footnotes stay, and links are absolute`() throws {
        let html = ##"<h2 id="comments">A<a href="#a">#</a></h2><aside class="footnotes"><a href="/b">B</a></aside>"##
        #expect(try cleaned(html) == #"<h2>A</h2><aside class="footnotes"><a href="https://a.test/b">B</a></aside>"#)
    }

    @Test(arguments: [
        "", "<div id=app></div><noscript>You need to enable JavaScript to run this app.</noscript>",
        "<div class=entry-content> </div>", String(repeating: "<div>", count: 1000) + prose,
    ])
    func `a page without an article gives none`(page: String) throws {
        #expect(try article(in: page) == nil)
    }
}
