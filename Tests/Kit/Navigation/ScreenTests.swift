import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct ScreenTests {
    private let page = Page("Home")

    @Test func `a screen is a title, content and hints from its actions`() async {
        page.on(.open) {}
        page.on(Action("undo", keys: ["u"], help: "Undo", hint: "undo"), when: { false }, perform: {})
        page.position = Observable("1 of 2")
        let app = await Driver(screen: page, columns: 40, rows: 8)
        let rule = String(repeating: "─", count: 40)
        #expect(
            app.lines == [" Home", rule, "Home content", "", "", "", rule, " Enter open   q quit   ? help    1 of 2"])
    }

    @Test func `behaviours hide the title bar and run on each appearance`() async {
        var appearances = 0
        page.add(.hideTitleBar)
        page.add(.onAppear { appearances += 1 })
        let app = await Driver(screen: page)
        await app.type("??")
        #expect(app.lines[0] == "Home content")
        #expect(appearances == 2)
    }

    @Test func `a batch of keys or of changes draws one frame`() async {
        page.on(.moveDown) { [page] in page.viewModel.title += "j" }
        let app = await Driver(screen: page)
        app.typeWithoutWaiting("jjj")
        await app.settle()
        #expect(app.terminal.frameCount == 2)
        page.viewModel.title = "one"
        page.viewModel.title = "two"
        await app.settle()
        #expect(app.terminal.frameCount == 3)
        #expect(app.lines[0] == " two")
    }

    @Test func `a paste runs no action`() async {
        let app = await Driver(screen: page)
        await app.paste("dq\nmore")
        #expect(app.application.exit == nil)
    }

    @Test func `the indicator turns until Esc cancels its work`() async {
        page.on(.open) { [page] in page.viewModel.run("Loading") { try await Task.sleep(for: .seconds(600)) } }
        let app = await Driver(screen: page)
        app.typeWithoutWaiting(.enter)
        #expect(app.lines.last == " ⠋ Loading…   Esc cancel")
        await app.wait { !app.screen.contains("⠋") }
        await app.type(.escape)
        #expect(app.lines.last == " Enter open   q quit   ? help")
    }

    @Test func `a status lasts until the next key`() async {
        page.viewModel.showStatus("Saved")
        let app = await Driver(screen: page)
        #expect(app.lines.last == " Saved")
        await app.type("x")
        #expect(!app.screen.contains("Saved"))
    }

    @Test(arguments: [([Key.enter], "Delete"), (["q", .right, .enter], "Cancel"), ([.escape], "Cancel")])
    func `an alert takes the keys until a button is chosen`(keys: [Key], expected: String) async {
        var chosen: [String] = []
        let buttons = [Alert.Button("Delete", role: .destructive), .cancel]
        page.viewModel.present(Alert(title: "Sure?", message: "It goes.", buttons: buttons) { chosen.append($0.title) })
        let app = await Driver(screen: page, columns: 30, rows: 7)
        #expect(
            app.lines == [
                "╭─ Sure? ────────────────────╮",
                "│                            │",
                "│  It goes.                  │",
                "│                            │",
                "│    [ Delete ]  [ Cancel ]  │",
                "│                            │",
                "╰────────────────────────────╯",
            ])
        for key in keys { await app.type(.key(key)) }
        #expect(chosen == [expected])
        #expect(app.lines[0] == " Home")
    }

    @Test func `help lists the actions beneath with the person's own keys`() async {
        let app = await Driver(
            root: Flow("a"), configuration: Configuration(keyMap: KeyMap(overrides: ["quit": ["x", .control("q")]])))
        await app.type("?")
        #expect(app.stack == ["a", "HelpScreen"])
        #expect(app.lines[2...4] == [" General", "   x  Ctrl-Q   Quit", "   ?  F1       Show the keys"])
    }

    @Test func `a change of theme shows at once`() async {
        let theme = MutableObservable(Theme.standard)
        let app = await Driver(root: Flow("a"), theme: theme)
        theme.value = Theme(styles: [.primary: Style(foreground: .black)], background: .yellow)
        await app.settle()
        #expect(app.style(x: 0, y: 2) == Style(foreground: .black, background: .yellow))
        #expect(app.style(x: 40, y: 10)?.background == .yellow)
    }

    @Test(arguments: [InputEvent.key(.control("c")), .end(signal: 15)])
    func `ending closes every screen and gives the terminal back, even under an alert`(event: InputEvent) async {
        let app = await Driver(screen: page)
        let work = page.viewModel.run { try await Task.sleep(for: .seconds(600)) }
        page.viewModel.present(Alert(title: "Wait", message: ""))
        await app.send(event)
        #expect(app.application.exit?.status == (event == .end(signal: 15) ? 143 : 0))
        #expect(work.isCancelled)
        #expect(!app.terminal.isHeld)
    }

    @Test func `the terminal can be lent out, and suspended`() async {
        let app = await Driver(screen: page)
        #expect(await app.application.withTerminalReleased { app.terminal.isHeld } == false)
        await app.type(.control("z"))
        #expect(app.terminal.suspensionCount == 1)
        #expect(app.terminal.isHeld)
    }
}
