import Foundation
import PosternKit
import PosternKitTesting
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct MonkeyTests {
    /// Every key that does something, but for those that quit or would hand the terminal to another program.
    private static let keys: [Key] =
        "12aAcC,?:/nNeduxXsmptSRD+v[]JKoyMlTHwbr jkgGé東".map(Key.character) + [
            .enter, .enter, .enter, .escape, .escape, .escape, .tab, .backTab, .up, .down, .down, .left, .right,
            .pageDown, .end, .backspace, .control("s"), .control("r"),
        ]

    @Test(arguments: 1...(ProcessInfo.processInfo.environment["POSTERN_SEEDS"].flatMap { Int($0) } ?? 6))
    func `random keys and resizes neither crash nor strand the person`(seed: Int) async throws {
        let app = try await TestApp.with(
            posts: [post("買い物 🍵", body: "https://example.org\n\nText"), post("")],
            todos: [todo("Sweep", due: "2027-01-15") { $0.recurrence = "FREQ=DAILY" }])
        let server = try await app.connect(
            posts: #"[{"id": 1, "userId": 1, "title": "Live"}]"#, comments: #"[{"id": 1, "postId": 1, "body": "Hi"}]"#)
        let driver = await app.start()
        var random = SeededGenerator(seed: seed)
        for _ in 1...400 {
            switch Int.random(in: 1...25, using: &random) {
            case 1:
                await driver.resize(
                    columns: .random(in: 1...150, using: &random), rows: .random(in: 1...30, using: &random))
            case 2: await driver.paste("dq\n\u{1B}[31m")
            default: await driver.type(.key(Self.keys[.random(in: Self.keys.indices, using: &random)]))
            }
        }
        await driver.resize(columns: 80, rows: 24)
        for _ in 1...30 {
            // An editor asks before it lets go of what was typed.
            if driver.screen.contains("Discard your changes?") { await driver.type(.right, .enter) }
            await driver.type(.escape)
        }
        #expect(
            driver.stack.count == 1 && driver.application.exit == nil && driver.screen.contains("? help"),
            "\(driver.screen)")
        withExtendedLifetime(server) {}
    }
}
