import PosternKit
import PosternKitTesting
import Testing

/// A list of three words, which says which one is opened.
private final class WordsScreen: Screen {
    struct Word: Identifiable, Equatable, TextPresentable {
        let text: String
        var id: String { text }
    }

    let list = ListModel(source: ArraySource(["ash", "beech", "cedar"].map(Word.init)))

    init() {
        super.init(viewModel: ViewModel(title: "Trees"), content: ListView(list) { StandardRow($0) })
        onMovement(perform: list.move)
        on(.open) { [list, viewModel] in viewModel.showStatus("Opened \(list.selection?.text ?? "")") }
    }
}

@MainActor
struct InteractionTests {
    private struct Needs: HasSettings {
        let settings: Settings
    }

    private let screen = WordsScreen()

    @Test func `a prompt takes letters and pastes, while the arrows still move the list`() async {
        var submitted: [String] = []
        let prompt = InlinePrompt(label: "Add")
        prompt.onChange = { [weak prompt] in prompt?.note = [Span("\($0.count) letters")] }
        prompt.onSubmit = { submitted.append($0) }
        screen.viewModel.present(prompt)
        let app = await Driver(screen: screen, columns: 20, rows: 8)
        await app.type("jq", .down)
        await app.paste("a\nb")
        #expect(app.lines[6...] == [" 5 letters ─────────", " Add jqa b"])
        await app.type(.enter)
        #expect(submitted == ["jqa b"] && screen.list.selection?.text == "beech" && app.cursor == nil)
    }

    @Test func `Tab lets a prompt complete its text, and typing goes on from the end`() async {
        let prompt = InlinePrompt(label: "Add")
        prompt.onTab = { [weak prompt] in prompt?.text.value = "beech" }
        screen.viewModel.present(prompt)
        let app = await Driver(screen: screen, columns: 20, rows: 8)
        await app.type("b", .tab, "es")
        #expect(prompt.text.value == "beeches")
    }

    @Test func `the palette runs an action by name, and shows the person's own key`() async {
        let root = Flow("home")
        let app = await Driver(root: root, configuration: Configuration(keyMap: KeyMap(overrides: ["open": ["o"]])))
        root.push(screen)
        await app.type(":", "nothing like it", .enter)
        #expect(app.screen.contains("Nothing matches."))
        await app.type(.control("u"), "SEL op")
        #expect(app.lines.contains { $0.contains("▌Open the selection") && $0.contains(" o │") })
        await app.type(.enter)
        #expect(app.stack == ["home", "WordsScreen"] && app.lines.last == " Opened ash")
    }

    @Test func `a click selects, a second opens, and the wheel moves`() async {
        let app = await Driver(screen: screen)
        await app.click(on: "cedar")
        #expect(screen.viewModel.status == nil)
        await app.click(on: "cedar")
        #expect(screen.viewModel.status == "Opened cedar")
        await app.send(.mouse(.wheelUp, at: .zero))
        #expect(screen.list.selection?.text == "beech")
    }

    @Test func `under an alert, only its buttons can be clicked`() async {
        screen.viewModel.present(Alert(title: "Wait", message: ""))
        let app = await Driver(screen: screen)
        await app.click(on: "beech")
        await app.click(on: "[ OK ]")
        #expect(screen.viewModel.alert == nil && screen.list.selection?.text == "ash")
    }

    @Test func `text is found as it is typed, and Esc stops finding before it goes back`() async {
        let app = await Driver(screen: screen)
        await app.type("?", "/", "go ", .enter, "N")
        #expect(app.lines[23].hasSuffix("4 of 4 matches"))
        await app.type(.escape)
        #expect(app.stack.last == "HelpScreen" && !app.screen.contains("matches"))
    }

    @Test func `settings apply at once, and a link only reports`() async {
        let (root, settings) = (Flow("home"), Settings())
        let app = await Driver(root: root, columns: 30, settings: settings)
        var visits = 0
        let rows: [SettingsRow] = [.theme, .mouse, .link("Accounts") { visits += 1 }]
        root.push(SettingsScreen(SettingsViewModel(rows: rows, needs: Needs(settings: settings))))
        #expect(app.terminal.reportsMouse)
        await app.type(.enter, .down, .space, .down, .enter)
        #expect(app.lines[2...4] == [" ◐ Theme                 Dark", " ↖ Mouse                ○ off", "▌  Accounts…"])
        #expect(app.style(x: 0, y: 10)?.background == Theme(.dark).background)
        #expect(!app.terminal.reportsMouse && visits == 1)
    }

    @Test func `a paste that is too large is refused in words`() async {
        let app = await Driver(screen: screen)
        await app.send(.oversizedPaste)
        #expect(app.screen.contains("It is over 32 MB."))
    }

    @Test func `the hint for help is the last to go`() async {
        screen.position = Observable("1000 of 1000")
        let app = await Driver(screen: screen, columns: 12, rows: 4)
        #expect(app.lines.last == " ? help")
    }
}
