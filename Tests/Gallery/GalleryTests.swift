import FoundationEssentials
import PosternKit
import PosternKitTesting
import PosternTestSupport
import Testing

@testable import PosternGallery

@MainActor
struct GalleryTests {
    private let clock = FixedClock(now: Date(timeIntervalSince1970: 0))
    private let settings = Settings()
    private let root: GalleryCoordinator
    private let app: Driver

    init() async {
        root = GalleryCoordinator(Dependencies(clock: clock, settings: settings, keyMap: KeyMap()))
        app = await Driver(root: root, settings: settings, theme: settings.galleryTheme)
    }

    private func open(_ exhibit: Exhibit) async {
        await app.type("g", .key(.down, times: Exhibit.allCases.prefix { $0 != exhibit }.count), .enter)
    }

    @Test func `every exhibit opens and closes, and the menu counts them`() async {
        for exhibit in Exhibit.allCases {
            await open(exhibit)
            #expect(app.stack.count == 2)
            await app.type(.escape)
        }
        #expect(app.lines[0].hasSuffix("\(Exhibit.allCases.count) of \(Exhibit.allCases.count) seen"))
        #expect(root.children.isEmpty)
    }

    @Test func `the notebook completes a word, finds one and counts them`() async {
        await open(.notebook)
        await app.type("ap")
        #expect(app.screen.contains("apple  apricot"))
        await app.type("r", .tab, .control("g"), "BANANA", .enter, "ripe ", .escape)
        #expect(app.screen.contains("About  apricot"))
        #expect(app.screen.contains("A ripe banana"))
        #expect(app.screen.contains("13 words"))
    }

    @Test func `the calendar says how far its day is from today`() async {
        await open(.calendar)
        await app.type(.pageDown, .down, .left)
        #expect(app.screen.contains("February 1970"))
        #expect(app.lines[0].hasSuffix("Days from today: 37"))
    }

    @Test func `each kind of binding follows what is typed`() async {
        await open(.bindings)
        await app.type("Bo", .tab, "b", .tab, .right, .tab, .space)
        clock.advance(by: .seconds(3))
        await app.settle()
        #expect(app.lines[0] == " Bindings for Bob")
        for text in ["Both ways   Bob", "3 typed", "BELLO, BOB", "3 s on this screen"] {
            #expect(app.screen.contains(text))
        }
        await app.click(on: "[ Clear ]")
        #expect(!app.screen.contains("Bob"))
    }

    @Test func `marked fruit is eaten after a question, and restocking takes its time`() async {
        await open(.list)
        await app.type(.space, .down, .down, .space, "d")
        #expect(app.screen.contains("Apple, Cherry"))
        await app.type(.enter)
        #expect(app.lines[0].contains("All 4"))
        app.typeWithoutWaiting("r")
        #expect(app.screen.contains("Restocking…"))
        await app.wait { [clock] in
            clock.advance(by: .seconds(1))
            return app.lines[0].contains("All 6")
        }
    }

    @Test func `the pantry is searched, sorted and narrowed by a tab`() async {
        await open(.list)
        await app.type("/me")
        #expect(app.screen.contains("1 found") && app.screen.contains("Melon is not ripe yet."))
        await app.type(.escape, "s", "wei", .enter)
        #expect(app.lines[2].contains("Cherry"))
        await app.click(on: "Ripe")
        #expect(app.lines[2].contains("Mangue") && !app.screen.contains("Cherry"))
    }

    @Test func `an order hands over its values`() async {
        await open(.form)
        await app.type("Bob", .enter, "bob@example.org", .tab, .left, .control("s"))
        #expect(app.stack == ["MenuScreen", "ReceiptScreen"])
        #expect(app.lines[2...4] == ["  name: Bob", "  email: bob@example.org", "  fruit: Cherry"])
    }

    @Test func `the pager's text is copied`() async {
        await open(.pager)
        await app.type("y")
        #expect(app.terminal.clipboard?.hasPrefix("A pager\n") == true)
    }

    @Test func `Minion Mode turns the theme yellow at once`() async {
        await app.type(",", .down, .down)
        #expect(app.style(x: 1, y: 0)?.foreground == .default)
        await app.type(.space)
        #expect(app.lines[4].hasPrefix("▌☺ Minion Mode") && app.lines[4].hasSuffix("● on"))
        #expect(app.style(x: 1, y: 0)?.foreground == .yellow)
    }

    @Test(arguments: Exhibit.allCases)
    func `random keys, clicks and resizes never strand the person`(exhibit: Exhibit) async {
        var random = SeededGenerator(seed: exhibit.rawValue.utf8.reduce(0) { $0 + Int($1) })
        let keys: [Key] = [
            .enter, .tab, .backTab, .up, .down, .right, .pageDown, .backspace, .control("s"), .control("w"),
        ]
        await open(exhibit)
        for _ in 0..<150 {
            let size = Size(width: .random(in: 0...90, using: &random), height: .random(in: 0...25, using: &random))
            let point = Point(x: size.width / 2, y: size.height / 2)
            let events: [InputEvent] =
                (keys + "/:?nN sd2é".map(Key.character)).map(InputEvent.key) + [
                    .resize(size), .resize(size), .mouse(.click, at: point), .mouse(.wheelDown, at: point),
                    .paste(random.awkwardText(length: 8)),
                ]
            app.terminal.send(Array(events.shuffled(using: &random).prefix(2)))
        }
        await app.resize(columns: 80, rows: 24)
        for _ in 0..<100 where app.stack.count > 1 {
            await app.type(.escape)
            if app.screen.contains("[ Discard ]") { await app.click(on: "[ Discard ]") }
        }
        #expect(app.stack == ["MenuScreen"])
    }
}
