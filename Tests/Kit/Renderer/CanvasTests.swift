import PosternPresentation
import Testing

@testable import PosternRenderer

struct CanvasTests {
    /// Writes `text` into a column, with a bar in the cell after it.
    private func column(_ text: String, width: Int) -> String {
        let buffer = CellBuffer(size: Size(width: width + 1, height: 1))
        Canvas(buffer).write("|", at: Point(x: width, y: 0))
        Canvas(buffer).region(Rect(width: width, height: 1)).write(text)
        return buffer.lines.joined()
    }

    @Test func `wide characters are cut between characters and move no later column`() {
        #expect(column("買い物リスト", width: 9) == "買い物リ |")
        #expect(column("Shopping", width: 9) == "Shopping |")
    }

    @Test(arguments: [
        ("Tea 🍵 time", "Tea 🍵 time", 11),
        ("\u{2764}\u{FE0F}", "\u{2764}", 1),
        ("\u{1F469}\u{200D}\u{1F527}", "\u{1F469}", 2),
        ("👍🏽", "👍", 2),
        ("🇳🇿", "NZ", 2),
        ("\u{E1000}", "\u{FFFD}", 1),
        ("Cafe\u{301} menu", "Cafe\u{301} menu", 9),
        ("\u{301}", "◌\u{301}", 1),
        ("שלום 12 abc", "שלום 12 abc", 11),
        ("first\rsecond \u{1B}[31mred", "first␍second ␛[31mred", 21),
        ("a\r\nb\tc\0\u{7F}\u{9B}\u{202E}\u{200B}", "a b c␀␡\u{FFFD}\u{FFFD}", 9),
    ])
    func `text is reduced to what terminals agree on`(text: String, drawn: String, width: Int) {
        #expect(text.cellWidth == width)
        #expect(column(text, width: width) == drawn + "|")
    }

    @Test func `a combining mark stays with its letter at the cut`() {
        #expect(column("Cafe\u{301} menu", width: 4) == "Cafe\u{301}|")
        #expect(column("Cafe\u{301} menu", width: 3) == "Caf|")
    }

    @Test func `overwriting half of a wide character blanks the other half`() {
        let buffer = CellBuffer(size: Size(width: 6, height: 1))
        Canvas(buffer).write("買い物")
        Canvas(buffer).write("ab", at: Point(x: 1, y: 0))
        #expect(buffer.lines == [" ab 物"])
    }

    @Test func `a region clips on every side`() {
        let buffer = CellBuffer(size: Size(width: 6, height: 3))
        let region = Canvas(buffer).region(Rect(x: 1, y: 1, width: 3, height: 1))
        for y in -2...3 { region.region(Rect(x: -1, y: y, width: 99, height: 1)).write("買abcdef") }
        #expect(buffer.lines == ["", "  ab", ""])
    }

    @Test(arguments: [(0, ""), (1, "…"), (3, "ab…"), (4, "ab…"), (5, "ab買…"), (6, "ab買い")])
    func `truncation ends with an ellipsis only when something is cut`(width: Int, expected: String) {
        let spans: [Span] = ["ab", Span("買い", .strong)]
        #expect(spans.truncated(toWidth: width).map(\.text).joined() == expected)
    }

    @Test func `without UTF-8, accents and marks have readable stand-ins`() {
        let scalars = "Crème brûlée Ø ▌─✓ ж".unicodeScalars.map { Glyph($0).asciiFallback.base }
        #expect(String(String.UnicodeScalarView(scalars)) == "Creme brulee O >-x ?")
    }

    @Test func `a terminal with eight colours gets the nearest`() {
        #expect([Color.default, .cyan, .palette(9), .palette(226)].map { $0.number(among: 8) } == [-1, 6, 1, 3])
        #expect([31, 29, 136, 167, 16, 231].map { Color.palette($0).number(among: 8) } == [6, 2, 3, 1, 0, 7])
    }
}
