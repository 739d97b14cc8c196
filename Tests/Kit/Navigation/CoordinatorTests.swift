import PosternKit
import PosternKitTesting
import Testing

/// A screen that is known by its title.
final class Page: Screen {
    init(_ title: String) {
        super.init(viewModel: ViewModel(title: title), content: Label("\(title) content"))
    }

    override var name: String { viewModel.title }
}

/// Pushes a page for each title when it starts.
final class Flow: Coordinator {
    private let titles: [String]

    init(_ titles: String...) {
        self.titles = titles
    }

    override func start() {
        for title in titles { push(Page(title)) }
    }
}

@MainActor
struct CoordinatorTests {
    enum Removal: CaseIterable {
        case backKey, finish, popTo, setRoot
    }

    private let root = Flow("home")
    private let app: Driver

    init() async {
        app = await Driver(root: root)
    }

    @Test func `each way to navigate leaves the stack as it says`() {
        let first = Page("a")
        for page in [first, Page("b"), Page("c"), first] { root.push(page) }
        root.replace(with: Page("d"))
        #expect(app.stack == ["home", "a", "b", "d"])
        root.pop(to: first)
        #expect(app.stack == ["home", "a"])
        root.setRoot(Page("e"))
        root.pop()
        #expect(app.stack == ["e"])
    }

    @Test func `a popped screen and its view model are freed, even if its handlers captured them`() async {
        weak var screen: Screen?
        weak var viewModel: ViewModel?
        do {
            let page = Page("detail")
            page.on(.open) { page.viewModel.showStatus("opened") }
            root.push(page)
            (screen, viewModel) = (page, page.viewModel)
        }
        await app.type(.enter)
        #expect(screen != nil)
        await app.type("q")
        #expect(screen == nil)
        #expect(viewModel == nil)
    }

    @Test func `popping a screen cancels its work`() async {
        let page = Page("detail")
        root.push(page)
        let work = page.viewModel.run { try await Task.sleep(for: .seconds(600)) }
        await app.type(.left)
        #expect(work.isCancelled)
        #expect(app.stack == ["home"])
    }

    @Test(arguments: Removal.allCases)
    func `a child is removed and freed however its screens went`(removal: Removal) async {
        var finishes = 0
        weak var child: Flow?
        do {
            let flow = Flow("child")
            flow.onFinish = { finishes += 1 }
            root.start(child: flow)
            flow.start(child: Flow("grandchild"))
            child = flow
        }
        #expect(app.stack == ["home", "child", "grandchild"])
        switch removal {
        case .backKey: await app.type(.escape, .escape)
        case .finish: child?.finish()
        case .popTo: root.pop(to: app.application.screens[0])
        case .setRoot: root.setRoot(Page("home"))
        }
        #expect(app.stack == ["home"])
        #expect(root.children.isEmpty)
        #expect(child == nil)
        #expect(finishes == 1)
    }

    @Test func `a finished coordinator can no longer navigate`() {
        let child = Flow("child")
        root.start(child: child)
        child.finish()
        child.push(Page("late"))
        #expect(app.stack == ["home"])
    }

    @Test func `a parent can answer the end of its only child by starting another`() async {
        let login = Flow("splash")
        root.start(child: login)
        login.setRoot(Page("login"))
        login.onFinish = { [root] in root.start(child: Flow("workspace")) }
        login.finish()
        await app.settle()
        #expect(app.stack == ["workspace"])
        #expect(root.children.count == 1)
    }

    @Test func `behaviours hear each step of a screen's life`() async {
        var events: [LifecycleEvent] = []
        let page = Page("a")
        page.add(Behavior { event, _ in events.append(event) })
        root.push(page)
        root.push(Page("b"))
        await app.type("qq")
        #expect(events == [.willAppear, .didDisappear, .willAppear, .didDisappear, .willClose])
    }

    @Test func `a modal shows over the screen beneath and takes the keys`() async {
        root.present(Page("modal"))
        await app.settle()
        #expect(app.lines[0] == " home")
        #expect(app.screen.contains("│modal content"))
        await app.type("q")
        #expect(app.stack == ["home"])
    }
}
