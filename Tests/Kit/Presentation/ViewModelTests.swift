import PosternPresentation
import Testing

struct Refusal: Error, CustomStringConvertible {
    let description = "The server said no."
}

@MainActor
struct ViewModelTests {
    private let model = ViewModel()

    @Test func `work shows its activity, and its error becomes an alert`() async {
        let task = model.run("Sending", failureTitle: "Not sent") { throw Refusal() }
        #expect(model.activity == "Sending")
        await task.value
        #expect(model.activity == nil)
        #expect(model.alert == Alert(title: "Not sent", message: "The server said no."))
    }

    @Test func `cancelling an activity raises no alert and spares other work`() async {
        let shown = model.run("Waiting") { try await Task.sleep(for: .seconds(600)) }
        let quiet = model.run {}
        model.cancelActivity()
        #expect(model.activity == nil)
        await shown.value
        #expect(model.alert == nil)
        #expect(!quiet.isCancelled)
    }

    @Test func `alerts wait their turn and each completion gets its button`() {
        var chosen: [String] = []
        model.present(Alert(title: "First", message: "") { chosen.append($0.title) })
        model.attempt { throw Refusal() }
        #expect(model.alert?.title == "First")
        model.alertButtonChosen(.ok)
        #expect(chosen == ["OK"])
        #expect(model.alert?.message == "The server said no.")
    }
}
