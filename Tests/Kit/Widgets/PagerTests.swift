import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct PagerTests {
    private let text = MutableObservable((1...40).map { Paragraph("P\($0) " + String(repeating: "word ", count: 19)) })

    @Test func `scrolling stops at both ends and says where it is`() {
        let pager = Pager(Observable([Paragraph("a\nb\nc"), .blank, Paragraph("d\ne")]))
        func after(_ movements: Movement...) -> [String] {
            movements.forEach(pager.move)
            return pager.snapshot(columns: 5, rows: 3).lines + [pager.position]
        }
        #expect(after(.up) == ["a", "b", "c", "Top"])
        #expect(after(.pageDown) == ["c", "", "d", "81%"])
        #expect(after(.pageDown, .down) == ["", "d", "e", "End"])
        #expect(after(.start, .end, .up, .up) == ["b", "c", "", "63%"])
    }

    @Test func `the reading position survives any run of resizes`() {
        let pager = Pager(text)
        _ = pager.snapshot(columns: 120, rows: 10)
        for _ in 1..<20 { pager.move(.down) }
        for (columns, rows) in [(50, 12), (10, 3), (1, 1), (0, 0), (120, 40)] {
            _ = pager.snapshot(columns: columns, rows: rows)
        }
        #expect(pager.snapshot(columns: 10, rows: 2).lines == ["P20 word", "word word"])
    }

    @Test func `text that shrinks under the reader stays in view`() {
        let pager = Pager(text)
        _ = pager.snapshot(columns: 20, rows: 2)
        pager.move(.end)
        text.value = [Paragraph("short")]
        #expect(pager.snapshot(columns: 20, rows: 2).lines == ["short", ""])
        #expect(pager.position.isEmpty)
    }

    @Test func `a paragraph of ten megabytes opens at its start`() {
        let pager = Pager(Observable([Paragraph(String(repeating: "0123456789", count: 1_000_000))]))
        #expect(pager.snapshot(columns: 8, rows: 2).lines == ["01234567", "89012345"])
    }
}
