import PosternMarkup
import Testing

struct MarkdownAndTextTests {
    @Test func `markdown reads as the same HTML does`() {
        let page = DrawnPage(
            "# T\n\none\n~~two~~ Array<Int> [a](/a)\n\n- [x] done\n  - sub\n\n```\n a  <b>\n```", .markdown)
        #expect(page.lines == ["# T", "", "one two Array<Int> a [1]", "", "• [x] done", "  • sub", "", " a  <b>"])
    }

    @Test func `markdown becomes HTML with its lines joined`() {
        #expect(Markdown.html(from: "a\n*b* & <u>c</u>") == "<p>a <em>b</em> &amp; <u>c</u></p>\n")
    }

    @Test(arguments: [">", "- ", "_", "[", "*a ", "|a"])
    func `markdown too dense to parse is shown as it was written`(piece: String) {
        let source = String(repeating: piece, count: 50_000) + String(repeating: "\nx", count: 50)
        let page = DrawnPage(source, .markdown)
        #expect(page.document.flaw == .tooComplex)
        #expect(page.text.hasSuffix(source))
    }

    @Test func `a long reference cannot be multiplied without end`() {
        let definition = "[a]: /" + String(repeating: "x", count: 20_000)
        #expect(Markdown.html(from: definition + String(repeating: "\n\n[a]", count: 5_000)) == nil)
        #expect(Markdown.html(from: definition + "\n\n[a]")?.hasPrefix("<p><a href") == true)
    }

    @Test func `plain text keeps its lines and its markup`() {
        #expect(DrawnPage("a\r\n  *b* <i>\n\n\nc\n", .text).lines == ["a", "  *b* <i>", "", "", "c"])
    }

    @Test func `addresses in plain text are links without the punctuation around them`() {
        let page = DrawnPage("See https://example.org/a_(b), (http://example.org/c). http:// ends", .text)
        #expect(page.links == ["https://example.org/a_(b)", "http://example.org/c"])
        #expect(page.text == "See https://example.org/a_(b) [1], (http://example.org/c [2]). http:// ends")
    }

    @Test func `a megabyte with no space is whole`() {
        let line = String(repeating: "h", count: 1 << 20)
        #expect(DrawnPage(line, .text).text == line)
        #expect(DrawnPage(line, .markdown).text == line)
    }
}
