import PosternMarkup
import Testing

struct CommentHTMLTests {
    @Test(arguments: [
        ("Try **spelt**", "Try <strong>spelt</strong>"),
        ("Thanks,\nSam\n\n1 < 2", "Thanks,\nSam\n\n1 &lt; 2"),
        ("# Use\n- rye\n  1. dark\n- oats\n\nEnd", "<strong>Use</strong>\n\n• rye\n1. dark\n• oats\n\nEnd"),
        ("![A loaf](https://a.test/l.jpg)", #"<a href="https://a.test/l.jpg">A loaf</a>"#),
        ("| a | b |\n|-|-|\n| 1 | 2 |", "| a | b |\n| 1 | 2 |"),
    ])
    func `a reply uses only the tags that WordPress keeps in a comment`(markdown: String, html: String) {
        #expect(CommentHTML.html(from: markdown) == html)
    }
}
