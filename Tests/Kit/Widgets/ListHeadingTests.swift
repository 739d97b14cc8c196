import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct ListHeadingTests {
    private let model = ListModel(
        source: ArraySource(["a1", "a2", "b1", "c1", "c2", "c3", "d1", "e1"].map { Item(text: $0) }))

    private func lines(rows: Int = 5) -> [String] {
        ListView(model) { StandardRow($0) }.withHeadings { Span($0.text.prefix(1).uppercased()) }
            .snapshot(columns: 10, rows: rows).lines
    }

    @Test func `a heading stands above each run of rows`() {
        #expect(lines() == [" A", "▌a1", " a2", " B", " b1"])
    }

    @Test func `the cursor stays in sight, and the first row keeps its heading`() {
        for _ in 1...6 {
            _ = lines()
            model.move(.down)
        }
        #expect(lines() == [" C", " c2", " c3", " D", "▌d1"])
        model.move(.up)
        #expect(lines() == [" C", " c2", "▌c3", " D", " d1"])
    }

    @Test func `paging down passes over no row`() {
        var seen: Set<String> = []
        for _ in 1...4 {
            seen.formUnion(lines().map { String($0.dropFirst()) }.filter { $0.count == 2 })
            model.move(.pageDown)
        }
        #expect(seen.count == 8)
    }

    @Test func `a single line goes to the row`() {
        #expect(lines(rows: 1) == ["▌a1"])
    }
}
