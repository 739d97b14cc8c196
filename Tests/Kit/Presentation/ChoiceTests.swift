import PosternBindings
import PosternPresentation
import Testing

@MainActor
struct ChoiceTests {
    enum Ending: CaseIterable { case answered, cancelled, closed }

    @Test(.timeLimit(.minutes(1)), arguments: Ending.allCases)
    func `waiting for a choice always ends, and takes its alert away`(ending: Ending) async {
        let model = ViewModel()
        let (send, keep) = (Alert.Button("Send"), Alert.Button("Keep", role: .cancel))
        let task = Task { await model.choose(title: "Send?", message: "", buttons: [send, keep]) }
        while model.alert == nil { await Task.yield() }
        switch ending {
        case .answered: model.alertButtonChosen(send)
        case .cancelled: task.cancel()
        case .closed: model.close()
        }
        #expect(await task.value == (ending == .answered ? send : keep))
        #expect(model.alert == nil)
    }

    @Test func `a closed view model asks nothing`() async {
        let model = ViewModel()
        model.close()
        #expect(await model.choose(title: "Send?", message: "", buttons: [.ok]) == .cancel)
    }
}
