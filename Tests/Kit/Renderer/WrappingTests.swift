import PosternPresentation
import PosternRenderer
import Testing

struct WrappingTests {
    private func wrap(_ paragraph: Paragraph, _ width: Int) -> [String] {
        WrappedParagraph(paragraph, width: width).lines.map { $0.map(\.text).joined() }
    }

    @Test(arguments: [
        ("", [""]),
        ("one two three four", ["one two", "three", "four"]),
        ("seven77   next", ["seven77", "next"]),
        ("a\n\n  b\r\nc\n", ["a", "", "  b", "c"]),
        ("an unbreakableword", ["an", "unbreak", "ablewor", "d"]),
        ("買い物リストです", ["買い物", "リスト", "です"]),
        ("買い物。次", ["買い", "物。次"]),
        ("\tx", ["    x"]),
    ])
    func `lines break between words, or wherever they must`(text: String, lines: [String]) {
        #expect(wrap(Paragraph(text), 7) == lines)
    }

    @Test func `prefixes and styles carry across lines`() {
        let item = Paragraph(["one ", Span("two three", .strong)], firstPrefix: ["- "], continuationPrefix: ["  "])
        #expect(
            WrappedParagraph(item, width: 9).lines == [
                ["- ", "one ", Span("two", .strong)], ["  ", Span("three", .strong)],
            ])
    }

    @Test func `preformatted text keeps every space`() {
        #expect(wrap(Paragraph(["if a  {\n  b"], isPreformatted: true), 5) == ["if a ", " {", "  b"])
    }

    @Test(arguments: [-1, 0, 1])
    func `with no room, each character still gets a line`(width: Int) {
        #expect(wrap(Paragraph(["a買b"], firstPrefix: ["> "]), width) == ["a", "買", "b"])
    }

    @Test func `a long line with no spaces loses nothing`() {
        let text = String(repeating: "x", count: 200_000)
        #expect(wrap(Paragraph(text), 80).joined() == text)
    }
}
