import PosternPresentation
import Testing

@MainActor
struct FormViewModelTests {
    private let model = FormViewModel(
        form: Form(
            title: "Join",
            fields: [
                Field("name", label: "Name", rules: [.required]),
                Field("word", label: "Word", kind: .secret, rules: [.required]),
                Field("news", label: "News", kind: .switch),
            ],
            submitTitle: "Join", otherButtons: ["Later"], initialFocus: "word"),
        values: FormValues(["name": "sam", "word": " ", "news": true]))

    @Test func `a valid form hands over its values once, with the buttons disabled meanwhile`() async {
        var received: [FormValues] = []
        model.onSubmit = { received.append($0) }
        let submission = model.submit()
        #expect(!model.areButtonsEnabled.value)
        #expect(model.submit() == nil)
        await submission?.value
        #expect(received == [FormValues(["name": "sam", "word": " ", "news": true])])
        #expect(model.areButtonsEnabled.value)
    }

    @Test func `an invalid form lists every problem and focuses the first`() {
        model.onSubmit = { _ in }
        model.set("name", to: "  ")
        model.clear("word")
        #expect(model.submit() == nil)
        #expect(model.alert?.message == "• Name is required.\n• Word is required.")
        #expect(model.focused == .field("name"))
    }

    @Test func `a failure can clear one field and keep the rest`() async {
        model.onSubmit = { _ in throw Refusal() }
        model.onFailure = { [weak model] _ in model?.clear("word") }
        await model.submit()?.value
        #expect(model.values == FormValues(["name": "sam", "word": "", "news": true]))
        #expect(model.alert?.message == "The server said no.")
    }

    @Test func `the focus wraps round to the last button, which Enter presses`() {
        var pressed: [String] = []
        model.onButtonPressed = { pressed.append($0) }
        model.moveFocus(by: -2)
        model.confirm()
        #expect(pressed == ["Later"])
    }

    @Test func `a problem shows once its field is left, and goes as it is mended`() {
        model.clear("word")
        #expect(model.problems.isEmpty)
        model.moveFocus(by: 1)
        #expect(model.problems == ["word": "Word is required."])
        model.set("word", to: "x")
        #expect(model.problems.isEmpty)
    }

    @Test func `a form is edited only while its values differ`() {
        let values = model.$values
        model.set("name", to: "eve")
        #expect(model.isEdited && values.value.text("name") == "eve")
        model.set("name", to: "sam")
        #expect(!model.isEdited)
    }
}
