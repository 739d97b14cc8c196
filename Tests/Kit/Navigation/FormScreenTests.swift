import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct FormScreenTests {
    private let form = FormViewModel(
        form: Form(
            title: "Log in",
            fields: [
                Field("server", label: "Server", placeholder: "this computer"),
                Field("user", label: "User", rules: [.required]),
                Field("password", label: "Password", kind: .secret),
                Field("stay", label: "Stay logged in", kind: .switch),
            ],
            submitTitle: "Log in", otherButtons: ["Sign up"], initialFocus: "user"))

    @Test func `the form is a centred panel with its note beneath`() async {
        form.note = [Paragraph("Ask Sam for an account")]
        let app = await Driver(screen: FormScreen(form: form), columns: 44, rows: 19)
        await app.type("q?", .tab, "abc")
        #expect(
            app.lines[2...16] == [
                "╭─ Log in ─────────────────────────────────╮",
                "│                                          │",
                "│  Server    this computer                 │",
                "│                                          │",
                "│  User      q?                            │",
                "│                                          │",
                "│  Password  •••                           │",
                "│                                          │",
                "│            [ ] Stay logged in            │",
                "│                                          │",
                "│            [ Log in ]  [ Sign up ]       │",
                "│                                          │",
                "╰──────────────────────────────────────────╯",
                "",
                "           Ask Sam for an account",
            ])
        #expect(app.cursor == Point(x: 16, y: 8))
    }

    @Test func `Enter goes to the next text field and submits from the last, although a switch follows`() async {
        var received: [FormValues] = []
        form.onSubmit = { received.append($0) }
        let app = await Driver(screen: FormScreen(form: form))
        await app.type("sam", .enter, "pw", .down, .space, .backTab)
        await app.paste("1\n")
        #expect(received.isEmpty)
        await app.type(.enter)
        #expect(received == [FormValues(["server": "", "user": "sam", "password": "pw1", "stay": true])])
    }

    @Test func `what the view model sets shows in the field`() async {
        let app = await Driver(screen: FormScreen(form: form))
        form.set("user", to: "ev")
        await app.type("e")
        #expect(app.screen.contains("User      eve "))
    }

    @Test func `only Esc leaves a form`() async {
        let root = Flow("home")
        let app = await Driver(root: root)
        root.push(FormScreen(form: form))
        await app.type(.tab, .tab, .left, "q")
        #expect(app.stack == ["home", "FormScreen"])
        await app.type(.escape)
        #expect(app.stack == ["home"])
    }

    @Test func `a short screen scrolls to the focus`() async {
        let app = await Driver(screen: FormScreen(form: form), columns: 30, rows: 4)
        #expect(app.lines[1...2] == [" Server    this computer", " User"])
        await app.type(.tab, .tab, .tab)
        #expect(app.lines[1...2] == ["           [ ] Stay logged in", " [ Log in ]  [ Sign up ]"])
    }

    @Test func `a form under an alert survives every small size`() async {
        let app = await Driver(screen: FormScreen(form: form))
        await app.type(.enter, .enter)
        let before = app.screen
        #expect(before.contains("User is required."))
        for columns in 0...12 {
            for rows in 0...9 { await app.resize(columns: columns, rows: rows) }
        }
        await app.resize(columns: 80, rows: 24)
        #expect(app.screen == before)
    }
}
