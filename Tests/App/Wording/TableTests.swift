import Testing

struct TableTests {
    private let page = DrawnPage("| Item | Note |\n|---|---|\n| 買い物 | fresh bread today |\n| Tea | |", .markdown)

    @Test func `columns line up around wide characters`() {
        #expect(
            page.lines == ["Item   │ Note", "───────┼──────────────────", "買い物 │ fresh bread today", "Tea    │ "])
    }

    @Test func `a long column wraps`() {
        let rule = "───────┼────────────"
        #expect(
            page.lines(width: 20) == ["Item   │ Note", rule, "買い物 │ fresh bread", "       │ today", rule, "Tea    │ "])
    }

    @Test func `a narrow window shows one cell below the other`() {
        #expect(
            page.lines(width: 14) == ["Item: 買い物", "Note: fresh", "bread today", "", "Item: Tea", "Note: "])
    }

    @Test(arguments: 0...5) func `no width loses a cell`(width: Int) {
        #expect(page.lines(width: width).joined().contains("買い物"))
    }

    @Test func `a caption and uneven rows are kept`() {
        let page = DrawnPage("<table><caption>C</caption><tr><td>a<td>b<br>c<tr><td>d</table>")
        #expect(page.lines == ["C", "a │ b c", "d"])
    }

    @Test func `a table that lays out a page keeps its blocks`() {
        #expect(DrawnPage("<table><tr><td><h1>T</h1><td><pre>a\n b</pre></table>").lines == ["# T", "", "a", " b"])
    }
}
