import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct FullFormTests {
    private let editor = FormViewModel(
        form: Form(
            title: "Note",
            fields: [
                Field("title", label: "Title", rules: [.required]),
                Field("kind", label: "Kind", kind: .choice(["Plain", "Rich"])),
                Field("body", label: "Body", kind: .multiline),
            ],
            submitTitle: "Save"))

    @Test func `a field of many lines takes the height that is left, and Ctrl-S submits from it`() async {
        var received: FormValues?
        editor.onSubmit = { received = $0 }
        let app = await Driver(screen: FormScreen(form: editor), columns: 30, rows: 14)
        await app.type("Hi", .tab, .right, .enter, "one", .enter, "two", .control("s"))
        #expect(
            app.lines[2...11] == [
                " Title  Hi", " Kind   ‹ Rich ›", " Body ───────────────────────", " one", " two", "", "", "", "",
                " [ Save ]",
            ])
        #expect(received == FormValues(["title": "Hi", "kind": "Rich", "body": "one\ntwo"]))
    }

    @Test func `a problem shows by its field until it is mended`() async {
        let app = await Driver(screen: FormScreen(form: editor))
        await app.type(.tab)
        #expect(app.lines[3] == "        ✗ Title is required.")
        await app.type(.up, "x")
        #expect(!app.screen.contains("required"))
    }

    @Test func `an edited form asks before it is discarded`() async {
        let root = Flow("home")
        let app = await Driver(root: root)
        var discards = 0
        let screen = FormScreen(form: editor)
        screen.add(.confirmDiscard(when: { [editor] in editor.isEdited }, onDiscard: { discards += 1 }))
        root.push(screen)
        await app.type("draft", .escape, .enter, .escape, .escape)
        #expect(app.screen.contains("draft") && discards == 0)
        await app.type(.escape, .right, .enter)
        #expect(app.stack == ["home"] && discards == 1)
    }

    @Test func `advanced fields stay hidden until they are opened or wrong`() async {
        let fields = [Field("user", label: "User"), Field("port", label: "Port", kind: .number, isAdvanced: true)]
        let form = FormViewModel(form: Form(title: "Join", fields: fields, submitTitle: "Go", advice: "Look again."))
        let app = await Driver(screen: FormScreen(form: form))
        #expect(app.screen.contains("▸ Advanced") && !app.screen.contains("Port"))
        await app.type(.tab, .enter, .tab, "x", .backTab, .space)
        #expect(!app.screen.contains("Port"))
        await app.type(.control("s"))
        #expect(form.alert?.message == "Look again.\n\nPort must be a number.")
        #expect(form.showsAdvanced && form.focused == .field("port"))
    }

    @Test func `a form that is too tall scrolls, and shows that there is more`() async {
        let fields = (1...30).map { Field("\($0)", label: "Field \($0)") }
        let form = FormViewModel(form: Form(title: "Long", fields: fields, submitTitle: "Go"))
        let app = await Driver(screen: FormScreen(form: form))
        #expect(app.lines[21].hasSuffix("↓"))
        await app.type(.key(.tab, times: 29), "last")
        #expect(app.lines[2].hasSuffix("↑") && app.screen.contains("Field 30  last"))
    }

    @Test func `clicks place the cursor, step a choice and press a button`() async {
        var received: FormValues?
        editor.onSubmit = { received = $0 }
        editor.set("title", to: "ab")
        editor.set("body", to: "one\ntwo")
        let app = await Driver(screen: FormScreen(form: editor))
        for (target, typed) in [("wo", "-"), ("b", "+"), ("Plain", ""), ("[ Save ]", "")] {
            await app.click(on: target)
            await app.type("\(typed)")
        }
        #expect(received == FormValues(["title": "a+b", "kind": "Rich", "body": "one\nt-wo"]))
    }
}
