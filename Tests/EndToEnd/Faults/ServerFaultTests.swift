import Foundation
import PosternTestSupport
import Testing

@Suite(.serialized) struct ServerFaultTests {
    @Test func `a sync names each cause, within a memory cap, and loses nothing`() async throws {
        let home = try Home()
        let server = try await home.connect()
        try await home.succeed("todos", "edit", "1", "--title", "Mine")
        for breakage in Breakage.allCases where !breakage.isSlow {
            server.intercept { _ in breakage.reply }
            let outcome = try await home.postern(behind: Home.memoryCap, ["sync"])
            #expect(
                outcome.status == 1 && outcome.messages.contains(breakage.cause(replyLimit: 128)),
                "\(breakage): \(outcome.messages)"
            )
        }
        server.intercept(nil)
        try await home.succeed("sync")
        #expect(server.rows(of: "todos").map { $0["title"]?.text } == ["Mine"])
    }

    @Test func `a sync says that what the server lacks is in the trash, and it returns as itself`() async throws {
        let home = try Home()
        let server = try await home.connect()
        try await home.succeed("todos", "edit", "1", "--notes", "The yard too")
        server.intercept { $0.path == "/todos" ? .json("[]") : nil }
        let outcome = try await home.postern("sync")
        #expect(outcome.status == 0)
        #expect(outcome.messages.contains("no longer has 1 to-do"))
        #expect(outcome.messages.contains("`postern trash`"))
        server.intercept(nil)
        try await home.succeed("sync")
        let todos = try await home.json("todos")
        #expect(todos.map { $0["id"] as? Int } == [1])
        #expect(todos.map { $0["notes"] as? String } == ["The yard too"])
    }

    @Test(arguments: [Breakage.hang, .trickle])
    func `the screen answers, edits and quits while a server stalls`(breakage: Breakage) async throws {
        let home = try Home()
        let server = try await home.connect()
        let count = server.requests.count
        server.intercept { _ in breakage.reply }
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch(showing: "To-dos 1")
            try await tmux.press("r")
            await server.http.waitForRequests(count + 1)
            try await tmux.press("2")
            try await tmux.wait(for: "Sweep")
            try await tmux.press("Space", "q")
            try await tmux.wait(for: "status 0")
        }
        server.intercept(nil)
        try await home.succeed("sync")
        #expect(try await home.succeed("todos", "--all") == "1\t[x] Sweep\n")
    }
}
