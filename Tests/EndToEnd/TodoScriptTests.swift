import Foundation
import PosternTestSupport
import Testing

struct TodoScriptTests {
    @Test func `a name that is no id is wrong usage, and a missing id a failure`() async throws {
        let home = try await Home.registered()
        #expect(try await home.postern("todos", "done", "x").status == 2)
        #expect(try await home.postern("todos", "done", "7").status == 1)
    }

    @Test func `a title is read only with --quick, and options outrank it`() async throws {
        let home = try await Home.registered()
        try await home.succeed("todos", "add", "Rent 2099-03-01 !1 #home @Flat")
        try await home.succeed("todos", "add", "--quick", "Rent 2099-03-01 !1 #home @Flat", "--priority", "2")
        #expect(
            try await home.succeed("todos")
                == "2\t[ ] Rent  (due 1 Mar 2099, priority 2, Flat, #home)\n1\t[ ] Rent 2099-03-01 !1 #home @Flat\n")
        #expect(try await home.postern("todos", "add", "--quick", "Dentist 03/04/2099").status == 2)
    }

    @Test func `views list and count, and the plain list keeps what has not started`() async throws {
        let home = try await Home.registered()
        try await home.succeed("todos", "add", "Late", "--due", "2020-01-01")
        try await home.succeed("todos", "add", "Soon", "--due", "2099-01-01")
        try await home.succeed("todos", "add", "Waits", "--start", "2099-01-01")
        try await home.succeed("todos", "add", "Finished")
        try await home.succeed("todos", "done", "4")
        for (view, title) in [
            "today": "Late", "overdue": "Late", "upcoming": "Soon", "later": "Waits", "done": "Finished",
        ] {
            #expect(try await home.json("todos", "--view", view).map { $0["title"] as? String } == [title])
            #expect(try await home.succeed("todos", "--view", view, "--count") == "1\n")
        }
        #expect(try await home.succeed("todos", "--count") == "3\n")
        #expect(try await home.postern("todos", "--view", "someday").status == 2)
    }

    @Test func `several are edited together, or none is`() async throws {
        let home = try await Home.registered()
        for title in ["House", "Paint", "Roof"] { try await home.succeed("todos", "add", title, "--tag", "old") }
        #expect(try await home.postern("todos", "edit", "2", "9", "--add-tag", "x").status == 1)
        try await home.succeed("todos", "edit", "2", "3", "--add-tag", "diy", "--remove-tag", "OLD", "--parent", "1")
        #expect(try await home.json("todos").map { $0["tags"] as? [String] } == [["old"], ["diy"], ["diy"]])
        #expect(try await home.succeed("todos", "show", "1").hasSuffix("[ ] Paint\n[ ] Roof\n"))
        #expect(try await home.postern("todos", "edit", "1", "--parent", "3").messages.contains("a part of itself"))
        try await home.succeed("todos", "edit", "3", "--parent", "none")
        #expect(try await home.json("todos").map { $0["parent"] as? Int } == [nil, 1, nil])
    }

    @Test func `a reminder is printed and shown once, however many ask at the same time`() async throws {
        let home = try await Home.registered()
        let program = try home.folder.write("notify-send", "#!/bin/sh\nprintf '%s\\n' \"$@\" >> \"$HOME/shown\"\n".utf8)
        chmod(program, 0o755)
        home.environment["PATH"] = home.folder.path + ":/usr/bin:/bin"
        try await home.succeed("todos", "add", "--list", "R&D", "--remind", "2020-01-01 09:00", "--", "-u $(id)")
        try await home.succeed("todos", "add", "Not yet", "--due", "2099-01-01", "--remind", "1 day before")
        let race = try await home.run(
            "/bin/sh", ["-c", "for n in 1 2 3 4; do \"$0\" remind & done; wait", Home.binary])
        #expect(race.output == "1\t-u $(id) (R&D)\n")
        let shown = try String(contentsOfFile: home.folder.path + "/shown", encoding: .utf8)
        #expect(shown == "--app-name=Postern\n--\n-u $(id)\nR&amp;D\n")
    }

    @Test func `a reminder that could never ring is refused`() async throws {
        let home = try await Home.registered()
        #expect(
            try await home.postern("todos", "add", "A", "--remind", "when due").messages.contains("no date to count"))
        #expect(try await home.postern("todos", "add", "A", "--remind", "soonish").status == 2)
        #expect(try await home.succeed("todos") == "")
    }
}
