import PosternMarkup
import PosternModel
import PosternPresentation
import PosternWording
import Testing

struct MediaAndNotesTests {
    private let rule = String(repeating: "─", count: 12)

    @Test(arguments: [
        (#"<audio src="a.mp3"></audio>"#, "[audio] [1]", "https://a.test/a.mp3"),
        (#"<video><source src="v.webm"><source src="v.mp4">Old</video>"#, "[video] [1] Old", "https://a.test/v.webm"),
        (#"<iframe title="Map" src="//b.test/e"></iframe>"#, "[embedded: Map] [1]", "https://b.test/e"),
        (#"<iframe src="about:blank" data-src="/e"></iframe>"#, "[embedded] [1]", "https://a.test/e"),
        (#"<object data="r.pdf"></object>"#, "[embedded] [1]", "https://a.test/r.pdf"),
    ])
    func `audio, video and embeds are links`(html: String, line: String, link: String) {
        let page = DrawnPage(html, base: "https://a.test/")
        #expect(page.lines == [line])
        #expect(page.links == [link])
        #expect(page.paragraphs.first?.spans.first?.style == TextStyle(.link).linking(to: link))
    }

    @Test func `a video with no address is still named`() {
        #expect(DrawnPage("<p><video></video> then <audio>none</audio></p>").lines == ["[video] then [audio] none"])
    }

    @Test func `a picture inside a link keeps both addresses`() {
        var layout = DocumentLayout()
        let html = #"<a href="/big"><img src="/k.png" alt="kite"></a> <img src="/k.png">"#
        _ = layout.paragraphs(of: Document(source: html, format: .html, base: "https://a.test/"))
        #expect(layout.links.first == "https://a.test/big")
        #expect(layout.pictures.map(\.address) == ["https://a.test/k.png"])
    }

    @Test(arguments: [TextFormat.html, .markdown])
    func `a term is bold and its definition is indented`(format: TextFormat) {
        let page = DrawnPage("<dl><dt>Rye</dt><dd>A dark sour grain</dd><dt>Oat<dd>Pale</dl>", format)
        #expect(page.lines(width: 16) == ["Rye", "    A dark sour", "    grain", "Oat", "    Pale"])
        #expect(page.style(of: "Rye") == .strong)
    }

    @Test func `struck text stays marked where it is printed without styles`() {
        #expect(DrawnPage("~~£10~~ £8", .markdown).paragraphs.map(\.plainText) == ["~~£10~~ £8"])
    }

    @Test func `footnotes in Markdown have raised marks and stand under a rule`() {
        let page = DrawnPage("Rye[^a] and oats[^a].\n\n[^a]: A grain.", .markdown)
        #expect(page.lines == ["Rye¹ and oats¹.", "", rule, "", "1. A grain."])
    }

    @Test func `the footnotes of WordPress look the same`() {
        let page = DrawnPage(
            ##"<p>Rye<sup class="fn"><a href="#n">1</a></sup></p><ol class="wp-block-footnotes">"##
                + ##"<li id="n">A grain. <a href="#n-link">↩︎</a></li></ol>"##)
        #expect(page.lines == ["Rye¹", "", rule, "", "1. A grain."])
    }

    @Test func `only a number is raised, and a title keeps its caret`() {
        #expect(DrawnPage("x<sup>12</sup> 4<sup>th</sup>").lines == ["x¹² 4^th"])
        #expect(Document.plainText(ofHTML: "x<sup>2</sup>") == "x^2")
    }

    @Test func `search still sees terms, definitions and marks as words of their own`() {
        let bytes = HTMLText.bytes(of: "<dl><dt>rye</dt><dd>grain<sup>1</sup></dd></dl>")
        #expect(String(decoding: bytes, as: UTF8.self).split(separator: " ") == ["rye", "grain", "1"])
    }
}
