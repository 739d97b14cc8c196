import Foundation
import Testing

/// However Postern ends or pauses, the shell gets its terminal back.
@Suite(.serialized)
struct TerminalLifeTests {
    @Test(arguments: [0, SIGINT, SIGTERM, SIGABRT, SIGILL, SIGSEGV])
    func `after quitting, a signal or a crash, the terminal is as it was and the last words are readable`(signal: Int32)
        async throws
    {
        let home = try Home()
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch("ulimit -c 0; SWIFT_BACKTRACE=enable=no", showing: "Password")
            try await tmux.command("pipe-pane", "cat >\(home.folder.path)/output")
            // This is where a failed assertion writes its message.
            let errors = try #require(FileHandle(forWritingAtPath: "/proc/\(try home.launched)/fd/2"))
            try errors.write(contentsOf: Data("Fatal error: last words\n".utf8))
            if signal == 0 { try await tmux.press("C-c") } else { kill(try home.launched, signal) }
            let screen = try await tmux.wait(for: "status \(signal == 0 ? 0 : 128 + signal) modes same")
            #expect(screen.hasPrefix("Fatal error: last words\n"))
            #expect(try await tmux.isPlain)
            try await tmux.wait { _ in try home.folder.files(holding: "\u{1B}[?2004l").contains("output") }
        }
    }

    @Test func `after Ctrl-Z the shell works, and after fg the first arrow does`() async throws {
        try await Tmux.session(in: .with()) { tmux in
            try await tmux.launch()
            try await tmux.press("C-z")
            try await tmux.wait(for: "modes same")
            #expect(try await tmux.isPlain)
            try await tmux.enter("fg")
            #expect(try await tmux.wait(for: "1 of 3").contains("Gamma"))
            try await tmux.press("Down")
            try await tmux.wait(for: "2 of 3")
        }
    }

    @Test(.timeLimit(.minutes(2)), arguments: ["", "trap '' HUP;"])
    func `Postern ends when its terminal closes`(prefix: String) async throws {
        let home = try Home()
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch(prefix, showing: "Password")
            try await tmux.type("half a name")
            try await tmux.wait(for: "half a name")
        }
        try await home.waitForEnd()
    }

    @Test(arguments: ["env -u TERM", "TERM=dumb"])
    func `a terminal that cannot be used is refused with the fix, and commands still work`(prefix: String) async throws
    {
        try await Tmux.session(in: .with(), columns: 160) { tmux in
            #expect(try await tmux.launch(prefix, showing: "status 1 modes same").contains("export TERM="))
            try await tmux.enter("\(prefix) postern posts")
            try await tmux.wait(for: "Gamma")
        }
    }
}
