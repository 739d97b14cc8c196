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

    @Test(arguments: [12, 40]) func `finding in a table shows the right row after a resize`(columns: Int) {
        let rows: [[[Span]]] = (1...60).map { [["r\($0)"], [$0 == 1 ? "a rather long cell" : "x"]] }
        let pager = Pager(Observable([Paragraph(rows: rows, table: .plain)]))
        _ = pager.snapshot(columns: 25, rows: 3)
        pager.find("r2")
        _ = pager.snapshot(columns: columns, rows: 3)
        pager.find("r50")
        #expect(pager.snapshot(columns: columns, rows: 3).lines.contains { $0.hasPrefix("r50") })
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

    @Test func `finding ignores case, marks every match, and wraps around`() {
        let pager = Pager(
            Observable([Paragraph("\tÉté"), Paragraph("a\nb\nc"), Paragraph(["x é", Span("TÉ", .strong)])]))
        _ = pager.snapshot(columns: 9, rows: 2)
        pager.find("été")
        pager.findAgain()
        let frame = pager.snapshot(columns: 9, rows: 2)
        #expect(frame.lines == ["c", "x éTÉ"] && pager.position == "2 of 2 matches")
        #expect(
            (0..<6).filter { frame.style(at: Point(x: $0, y: 1))?.attributes.contains(.reverse) == true } == [2, 3, 4])
        pager.findAgain()
        #expect(pager.snapshot(columns: 9, rows: 2).lines == ["    Été", "a"])
    }

    @Test func `a word is found at the end of ten megabytes`() {
        let filler = Paragraph(String(repeating: "0123456789", count: 1000))
        let pager = Pager(Observable(Array(repeating: filler, count: 1000) + [Paragraph("Needle")]))
        _ = pager.snapshot(columns: 8, rows: 1)
        pager.find("needle")
        #expect(pager.snapshot(columns: 8, rows: 1).lines == ["Needle"])
    }

    @Test func `a new document starts at the top`() {
        let document = MutableObservable(1)
        let pager = Pager(text, document: document)
        _ = pager.snapshot(columns: 7, rows: 1)
        pager.find("P30")
        document.value = 2
        #expect(pager.snapshot(columns: 7, rows: 1).lines == ["P1 word"] && pager.position == "Top")
    }
}
