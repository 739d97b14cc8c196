import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct ListViewTests {
    private let model = ListModel(
        source: ArraySource([Item(text: "買い物リスト", isOn: true), Item(text: "Tea\r🍵"), Item(text: "Third")]))

    private func lines(columns: Int) -> [String] {
        ListView(model) { StandardRow($0).withIcon($0).withSwitch($0).withColumns($0) }
            .snapshot(columns: columns, rows: 2).lines
    }

    @Test func `columns line up whatever the text, and the selection has a mark`() {
        #expect(
            lines(columns: 49) == [
                "▌★ [✓] 買い物リスト              Eve Holt    Tue",
                " ★ [ ] Tea␍🍵                    Eve Holt    Tue",
            ])
    }

    @Test func `columns drop out by priority before the text is cut`() {
        model.move(.end)
        #expect(lines(columns: 39).last == "▌★ [ ] Third                       Tue")
        #expect(lines(columns: 12).last == "▌★ [ ] Thi…")
    }

    @Test func `a toggle sits at the end of its row`() {
        let item = Item(text: "Mouse", isOn: true, switchAppearance: .toggle)
        #expect(StandardRow(item).withSwitch(item).snapshot(columns: 14, rows: 1).lines == ["Mouse    ● on"])
    }

    @Test func `an empty list says what to do`() {
        let view = ListView(ListModel<Item>(), emptyText: "Press n") { StandardRow($0) }
        #expect(view.snapshot(columns: 11, rows: 3).lines == ["", "  Press n", ""])
    }

    @Test func `marks show without colour, are counted, and go with the source`() {
        model.toggleMark()
        #expect(lines(columns: 14) == ["▌◆ ★ [✓] 買…", "   ★ [ ] Tea…"])
        #expect(model.position.value == "1 marked · 1 of 3")
        model.replaceSource(ArraySource([Item(text: "Other")]))
        #expect(model.marks.isEmpty && model.selectedRow.value?.text == "Other")
    }

    @Test func `a side pane shows only from its width up`() {
        var reports: [Bool] = []
        let view = SidePane(Label("list"), pane: Label("pane"), minimumWidth: 10) { reports.append($0) }
        #expect([9, 10].flatMap { view.snapshot(columns: $0, rows: 1).lines } == ["list", "list │pane"])
        #expect(reports == [false, true])
    }
}
