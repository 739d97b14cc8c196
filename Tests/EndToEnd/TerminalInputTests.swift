import Foundation
import Testing

@Suite(.serialized)
struct TerminalInputTests {
    /// Down, End, Up and Home. The VT100 has no End or Home, and an unknown type falls back to xterm.
    @Test(arguments: [
        ("xterm", ["^OB", "^[F", "^[A", "^OH"]),
        ("tmux-256color", ["^[B", "^[4~", "^OA", "^[1~"]),
        ("screen", ["^OB", "^[4~", "^OA", "^[1~"]),
        ("linux", ["^[B", "^[4~", "^[A", "^[1~"]),
        ("vt100", ["^OB", "G", "^OA", "g"]),
        ("xterm-notinstalled", ["^[B", "^OF", "^OA", "^[H"]),
    ])
    func `keys work as each terminal sends them`(type: String, keys: [String]) async throws {
        try await Tmux.session(in: .with()) { tmux in
            try await tmux.launch("TERM=\(type)")
            for (key, position) in zip(keys, [2, 3, 2, 1]) {
                try await tmux.send(key)
                try await tmux.wait(for: "\(position) of 3")
            }
        }
    }

    @Test func `a field is edited with both kinds of Backspace, Delete and the word keys`() async throws {
        try await Tmux.session(in: Home()) { tmux in
            try await tmux.launch("TERM=linux", showing: "Password")
            try await tmux.send("one twoxx\u{7F}\u{8}^[1;5D^[3~T\t^\t^[1~>")
            try await tmux.wait(for: ">one Two")
        }
    }

    @Test func `Esc needs no second key, and ESCDELAY lets a split arrow arrive`() async throws {
        try await Tmux.session(in: .with()) { tmux in
            try await tmux.launch()
            try await tmux.press(":")
            try await tmux.wait(for: "Commands")
            try await tmux.send("^")
            try await tmux.wait { !$0.contains("Commands") }
            try await tmux.press("q")
            try await tmux.wait(for: "status 0")

            try await tmux.launch("ESCDELAY=60000")
            try await tmux.send("^")
            try await tmux.send("OB")
            try await tmux.wait(for: "2 of 3")
        }
    }

    @Test func `a paste runs no command in a list, and is one unsent line in a field`() async throws {
        try await Tmux.session(in: .with()) { tmux in
            try await tmux.launch()
            try await tmux.command("set-buffer", "dq\nmore")
            try await tmux.command("paste-buffer", "-p")
            try await tmux.press("Down")
            try await tmux.wait(for: "2 of 3")
            try await tmux.press(":")
            try await tmux.command("paste-buffer", "-p")
            #expect(try await tmux.wait(for: "dq more").contains("Commands"))
        }
    }

    @Test func `a click selects, in the new form of report and the old`() async throws {
        try await Tmux.session(in: .with()) { tmux in
            try await tmux.launch()
            #expect(try await tmux.show("#{mouse_sgr_flag}") == "1")
            try await tmux.send("^[<0;10;5M^[<0;10;5m")
            try await tmux.wait(for: "3 of 3")
            try await tmux.send("^[M *$^[M#*$")
            try await tmux.wait(for: "2 of 3")
        }
    }
}
