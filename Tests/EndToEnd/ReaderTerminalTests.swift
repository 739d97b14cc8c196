import Foundation
import PosternTestSupport
import Testing

struct ReaderTerminalTests {
    /// One red pixel.
    private static let picture =
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="

    /// Opens a post that has this HTML.
    private func read(_ html: String, _ body: (Tmux) async throws -> Void) async throws {
        let home = try await Home.registered()
        let posts = [["title": "Rye", "body": html, "format": "html"]]
        try home.folder.write("posts.json", JSONSerialization.data(withJSONObject: posts))
        try await home.succeed("import", "posts.json")
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch("TERM=tmux-256color")
            try await tmux.command("pipe-pane", "cat >\(home.folder.path)/sent")
            try await tmux.press("Enter")
            try await tmux.wait(for: "[1]")
            try await body(tmux)
        }
    }

    @Test func `a picture is fetched only when asked for, with no credentials, and drawn by chafa`() async throws {
        let bytes = try #require(Data(base64Encoded: Self.picture))
        let server = try LoopbackServer { request in
            request.path == "/k.png"
                ? LoopbackReply(body: bytes)
                : LoopbackReply(status: 302, headers: ["Location": "/k.png", "Set-Cookie": "a=b"])
        }
        try await read("<img src='\(server.url)/kite'>") { tmux in
            try await tmux.press("i")
            try await tmux.wait(for: "Show a picture")
            #expect(server.requests.isEmpty)
            try await tmux.press("Enter")
            try await tmux.wait(for: "Press Enter to go back.")
            try await tmux.press("Enter")
            try await tmux.wait(for: "Rye")
            let left = try FileManager.default.contentsOfDirectory(atPath: tmux.home.folder.path + "/postern/pictures")
            #expect(left == [])
        }
        #expect(server.requests.map(\.path) == ["/kite", "/k.png"])
        let names = server.requests.flatMap(\.headers.keys).map { $0.lowercased() }
        #expect(!names.contains("cookie"))
        #expect(!names.contains("authorization"))
    }

    @Test(arguments: [(11 << 20, "limit"), (100, "JPEG")])
    func `what is too large, or is no picture, is refused`(size: Int, message: String) async throws {
        let server = try LoopbackServer { _ in LoopbackReply(body: Data(count: size)) }
        try await read("<img src='\(server.url)/kite'>") { tmux in
            try await tmux.press("i", "Enter")
            #expect(try await tmux.wait(for: "cannot be shown").contains(message))
        }
    }

    @Test func `the terminal gets hyperlinks and struck text, and tmux gets a copied link`() async throws {
        try await read("<del>old</del> <a href='https://a.test/map'>map</a> end") { tmux in
            let sent = tmux.home.folder.path + "/sent"
            let hyperlink = "\u{1B}]8;;https://a.test/map\u{1B}\\map\u{1B}]8;;\u{1B}\\"
            try await tmux.wait { _ in (try? String(contentsOfFile: sent, encoding: .utf8))?.contains(hyperlink) == true
            }
            try await tmux.wait(for: "old map [1] end")
            #expect(try await tmux.command("capture-pane", "-p", "-e").contains("\u{1B}[2;9mold"))
            try await tmux.press("y", "Enter")
            try await tmux.wait(for: "Copied https")
            #expect(try await tmux.command("show-buffer") == "https://a.test/map")
        }
    }
}
