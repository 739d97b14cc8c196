import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct LayoutTests {
    private func everyWidget() -> [any View] {
        let field = TextField(placeholder: "name")
        field.isFocused = true
        field.paste("買い物 and more")
        let row = StandardRow(Item(text: "買い物")).withIcon(Item(text: "")).withColumns(Item(text: ""))
        var titleBar = TitleBar(title: Observable("Title"))
        titleBar.status = Observable("status")
        let button = Button("Go") {}
        return [
            Label("text", alignment: .center), Divider(), Spacer(), field, button, ButtonRow([button]), Switch("On"),
            row, ListView(ListModel(source: ArraySource([Item(text: "a")]))) { _ in row },
            ListView(ListModel<Item>(), emptyText: "Nothing here") { _ in row },
            Pager(Observable([Paragraph("買い物 and more")])), Pager(Observable([])), titleBar,
            HintBar(actions: [.open, .help], trailing: "1 of 1") { $0.defaultKeys.first },
            Stack(.vertical, spacing: 2, [.fixed(9, row), .flexible(row.padded(horizontal: 3, vertical: 3))]),
        ]
    }

    @Test(arguments: 0...3, 0...2)
    func `no widget draws outside its rectangle, even at zero size`(width: Int, height: Int) {
        for widget in everyWidget() {
            let column = Stack(.vertical, [.fixed(height, widget)])
            let lines = Stack(.horizontal, [.fixed(width, column)]).snapshot(columns: 9, rows: 4).lines
            #expect(lines.allSatisfy { $0.cellWidth <= width })
            #expect(lines.dropFirst(height).joined().isEmpty)
            #expect(widget.snapshot(columns: width, rows: height).lines.count == height)
        }
    }

    @Test func `flexible items share what fixed ones leave`() {
        let stack = Stack(
            .horizontal, spacing: 1, [.flexible(Divider()), .fixed(3, Label("abcd")), .flexible(Divider(), weight: 2)])
        #expect(stack.snapshot(columns: 12, rows: 1).lines == ["── ab… ─────"])
    }

    @Test func `padding insets a view and caps its width`() {
        let view = Divider().padded(horizontal: 2, vertical: 1, maximumWidth: 3)
        #expect(view.snapshot(columns: 12, rows: 3).lines == ["", "  ───", ""])
    }

    @Test func `the title bar drops its status before its tabs`() {
        var bar = TitleBar(title: Observable("App"))
        bar.tabs = Observable([Tab("One", count: 12, isSelected: true), Tab("Two")])
        bar.status = Observable("synced")
        let wide = bar.snapshot(columns: 32, rows: 1)
        #expect(wide.lines == [" App   One 12   Two      synced"])
        #expect(wide.style(at: Point(x: 7, y: 0))?.attributes == [.bold, .underline])
        #expect(bar.snapshot(columns: 24, rows: 1).lines == [" App   One 12   Two"])
    }

    @Test(arguments: [
        (46, "2 waiting · offline · sam@blog.example"), (42, "2 waiting · offline · sam@blog.ex…"),
        (34, "2 waiting · offline"), (20, "2 waiting"),
    ])
    func `the parts of a status give way from the end`(columns: Int, shown: String) {
        var bar = TitleBar(title: Observable("App"))
        bar.status = Observable("2 waiting · offline · sam@blog.example")
        #expect(bar.snapshot(columns: columns, rows: 1).lines[0].hasSuffix("   \(shown)"))
    }

    @Test func `the hint bar merges neighbours and keeps help longest`() {
        let bar = HintBar(actions: [.moveUp, .moveDown, .pageUp, .open, .help], trailing: "2") { $0.defaultKeys.first }
        #expect(bar.snapshot(columns: 36, rows: 1).lines == [" ↑↓ move   Enter open   ? help    2"])
        #expect(bar.snapshot(columns: 14, rows: 1).lines == [" ? help     2"])
    }
}
