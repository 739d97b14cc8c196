import PosternMarkup
import Testing

struct HTMLTextTests {
    private func words(of html: String) -> [Substring] {
        String(decoding: HTMLText.bytes(of: html), as: UTF8.self).split(whereSeparator: \.isWhitespace)
    }

    @Test(arguments: [
        ("caf&eacute; &#x65E5; &check;", "café 日 ✓"), ("un<b>believ</b>able", "unbelievable"),
        ("<p>one</p><p>two<br>three</p>note<sup>1</sup>", "one two three note 1"),
        ("<!-- wp:x --><script>hidden()</script><a href='/there'>here</a>", "here"),
        ("a<img src='x.png' alt='red fox'>b", "a red fox b"), ("Array<Int> &amp; co", "Array<Int> & co"),
        ("plain words", "plain words"),
    ])
    func `the text is what a reader sees`(html: String, expected: String) {
        #expect(words(of: html).joined(separator: " ") == expected)
    }

    @Test func `HTML that is nested too deeply loses no words`() {
        #expect(words(of: "first" + String(repeating: "<div>", count: 10_000) + "last") == ["first", "last"])
    }
}
