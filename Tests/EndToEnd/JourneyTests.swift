import PosternTestSupport
import Testing

struct JourneyTests {
    @Test(arguments: [(80, 24), (160, 50)])
    func `a newcomer logs in, reads a post, ticks a to-do and gets their shell back`(columns: Int, rows: Int)
        async throws
    {
        let home = try Home()
        try await Tmux.session(in: home, columns: columns, rows: rows) { tmux in
            try await tmux.enter("postern; echo status $?")
            try await tmux.wait(for: "eve.holt@reqres.in with cityslicka")
            try await tmux.type("eve.holt@reqres.in")
            try await tmux.press("Tab")
            try await tmux.enter("cityslicka")
            try await tmux.wait(for: "1 of 21")

            try await tmux.press("Down", "Down", "Enter")
            try await tmux.wait(for: "Enter or Right opens")
            try await tmux.press("Escape")
            // The position is the last part of a frame to arrive.
            let list = try await tmux.wait { $0.contains("Posts 20") && $0.contains("3 of 21") }
            #expect(list.contains("▌    Opening and going back"))

            try await tmux.press("Tab", "Space", "q")
            try await tmux.wait(for: "status 0")
            #expect(try await tmux.show("#{alternate_on} #{cursor_flag} #{mouse_any_flag}") == "0 1 0")
        }
        #expect(try await home.succeed("todos", "--all").contains("[x] Tick this with Space"))
    }

    @Test func `an open screen shows what another process imports`() async throws {
        let home = try await Home.registered()
        try home.folder.write("new.json", #"[{"title": "From elsewhere", "body": ""}]"#.utf8)
        try await Tmux.session(in: home) { tmux in
            try await tmux.enter("postern")
            try await tmux.wait(for: "No posts yet")
            try await home.succeed("import", "new.json")
            #expect(try await tmux.wait(for: "From elsewhere").contains("1 of 1"))
        }
    }

    @Test func `a password is asked for with echo off`() async throws {
        let home = try await Home.registered()
        try await Tmux.session(in: home) { tmux in
            try await tmux.enter("postern login --user sam")
            try await tmux.wait(for: "Password:")
            try await tmux.enter("correct horse")
            #expect(try await !tmux.wait(for: "Logged in as sam").contains("horse"))
        }
    }

    @Test func `the screens open narrowed to the account that is named`() async throws {
        let home = try await Home.registered()
        try await home.succeed("login", "--user", "eve.holt@reqres.in", "--password-stdin", input: "cityslicka\n")
        try await Tmux.session(in: home) { tmux in
            try await tmux.enter("postern --account sam")
            #expect(try await tmux.wait(for: "No posts yet").contains("only sam"))
        }
    }

    @Test func `quitting says what has not been sent`() async throws {
        let (home, server) = (try Home(), try RESTServer(.jsonServer0, seed: #"{"posts": [], "todos": []}"#))
        try await home.succeed("login", "--server", server.url, "--guest")
        server.http.stop()
        try await Tmux.session(in: home) { tmux in
            try await tmux.enter("postern")
            try await tmux.wait(for: "offline")
            try await tmux.type("2nSweep\rq")
            #expect(try await tmux.wait(for: "waiting to be sent").contains("1 change"))
        }
    }
}
