import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct SidebarTests {
    private struct Note: Identifiable, Equatable, TextPresentable {
        let text: String

        var id: String { text }
    }

    private let sidebar = SidebarModel<String>(selection: "All")
    private let notes = ListModel(source: ArraySource([Note(text: "First"), Note(text: "Second")]))

    init() {
        let food = SidebarItem("Food", "Food", count: 12, children: [SidebarItem("Crumb", "Crumb", count: 9)])
        sidebar.show([[SidebarItem("All", "All")], [], [food], [SidebarItem("Trash", "Trash")]])
    }

    private func start(columns: Int = 40) async -> Driver {
        let list = ListView(notes) { StandardRow($0) }
        let screen = Screen(
            viewModel: ViewModel(title: "Notes"),
            content: SidebarSplit(sidebar, width: 16, minimumWidth: 40) { _ in list })
        screen.drive(sidebar)
        screen.onMovement(perform: notes.move)
        return await Driver(screen: screen, columns: columns, rows: 10)
    }

    @Test func `the focus goes left and comes back, and only its pane has the cursor`() async {
        let driver = await start()
        await driver.type(.down, .left, .down, .down)
        #expect(
            driver.lines[2...7] == [
                "   All         │ First",
                "               │›Second",
                " ▾ Food     12 │",
                "▌    Crumb   9 │",
                "               │",
                "   Trash       │",
            ])
        await driver.type(.right, .up)
        #expect(sidebar.selection == "Crumb")
        #expect(driver.lines[2] == "   All         │▌First")
    }

    @Test func `moving passes over gaps, stops at the ends and is reported`() {
        var moves: [String] = []
        sidebar.onMove = { moves.append($0) }
        for movement in [Movement.up, .down, .pageDown, .down, .up, .start] { sidebar.move(movement) }
        sidebar.select("Trash")
        #expect(moves == ["Food", "Trash", "Crumb", "All"])
    }

    @Test func `a folded group hides its entries, and holds the cursor for them`() {
        sidebar.select("Crumb")
        sidebar.toggleFold()
        #expect(sidebar.lines.map { $0?.id } == ["All", nil, "Food", nil, "Trash"])
        sidebar.select("Crumb")
        #expect(sidebar.selectedRow?.id == "Food")
        #expect(sidebar.contains("Crumb"))
    }

    @Test func `a click gives a pane the focus, and one on an arrow folds`() async {
        let driver = await start()
        await driver.click(on: "▾")
        #expect(sidebar.folded == ["Food"])
        #expect(sidebar.isFocused)
        await driver.click(on: "Second")
        #expect(!sidebar.isFocused)
        #expect(notes.selection?.text == "Second")
    }

    @Test func `a narrow window shows one pane at a time`() async {
        let driver = await start(columns: 39)
        #expect(!driver.screen.contains("Trash"))
        await driver.type(.left)
        #expect(driver.screen.contains("Trash"))
        #expect(!driver.screen.contains("First"))
        await driver.type(.escape)
        #expect(driver.screen.contains("First"))
    }

    @Test func `a long sidebar scrolls to its cursor`() async {
        sidebar.show([[SidebarItem("All", "All")], (1...2000).map { SidebarItem("\($0)", "Feed \($0)") }])
        let driver = await start()
        await driver.type(.left, .end)
        #expect(driver.lines[7].hasPrefix("▌  Feed 2000"))
    }
}
