import Foundation
import Testing

@Suite(.serialized)
struct TerminalDisplayTests {
    @Test func `awkward titles each keep to their row, and are stored as they came`() async throws {
        let titles = [
            ("買い物リスト", "買い物リスト"), ("Tea 🍵 time", "Tea 🍵 time"), ("\u{2764}\u{FE0F} one", "\u{2764} one"),
            ("\u{1F469}\u{200D}\u{1F527} two", "\u{1F469} two"), ("Cafe\u{301} menu", "Cafe\u{301} menu"),
            ("שלום 12 abc", "שלום 12 abc"), ("first\rsecond \u{1B}[31mred", "first␍second ␛[31mred"),
        ]
        let home = try await Home.with(titles: titles.map(\.0))
        try await Tmux.session(in: home) { tmux in
            let rows = try await tmux.launch().split(separator: "\n", omittingEmptySubsequences: false)
            for (row, title) in zip(rows[2...], titles) { #expect(row.contains(title.1)) }
        }
        #expect(try await home.json("posts").map { $0["title"] as? String } == titles.map(\.0))
    }

    @Test func `the reading position survives resizing down to one cell and back`() async throws {
        let body = (1...60).map { "P\($0) " + String(repeating: "word ", count: 30) }.joined(separator: "\n\n")
        try await Tmux.session(in: .with(body: body), columns: 120, rows: 40) { tmux in
            try await tmux.launch()
            try await tmux.press("Enter", "PageDown")
            let before = try await tmux.wait { $0.contains("P20 ") && $0.contains("%") }
            for (columns, rows) in [(50, 12), (10, 3), (1, 1)] {
                try await tmux.resize(columns: columns, rows: rows)
                try await tmux.wait { rows < 12 || $0.split(separator: "\n").last?.contains("%") == true }
            }
            try await tmux.resize(columns: 120, rows: 40)
            try await tmux.wait { $0 == before }
        }
    }

    @Test func `a list that has scrolled line by line looks as it does when drawn afresh`() async throws {
        let home = try await Home.with(titles: (1...12).map { "Row \($0) " + String(repeating: "買", count: $0) })
        try await Tmux.session(in: home, columns: 60, rows: 12) { tmux in
            let top = try await tmux.launch()
            for position in 2...12 {
                try await tmux.press("Down")
                try await tmux.wait(for: " \(position) of 12")
            }
            let bottom = try await tmux.wait(for: "12 of 12")
            for position in (1...11).reversed() {
                try await tmux.press("Up")
                try await tmux.wait(for: " \(position) of 12")
            }
            try await tmux.wait { $0 == top }
            try await tmux.press("End")
            try await tmux.wait { $0 == bottom }
        }
    }

    @Test func `the C locale gets readable ASCII and a hint`() async throws {
        let home = try await Home.with(titles: ["Crème brûlée"])
        try await Tmux.session(in: home) { tmux in
            let screen = try await tmux.launch("LC_ALL=C", showing: "LC_ALL=C.UTF-8")
            #expect(screen.contains("Creme brulee") && screen.allSatisfy(\.isASCII))
        }
        #expect(try await home.json("posts").first?["title"] as? String == "Crème brûlée")
    }

    @Test(arguments: [
        ("TERM=tmux-256color", true, true), ("TERM=screen", true, false), ("NO_COLOR=1", false, false),
    ])
    func `a theme uses only the colours that the terminal has and allows`(
        prefix: String, hasColor: Bool, hasPalette: Bool
    ) async throws {
        let home = try Home()
        home.environment["POSTERN_GALLERY_HOME"] = home.folder.path
        try home.folder.write("settings.json", #"{"theme": "dark"}"#.utf8)
        try await Tmux.session(in: home) { tmux in
            #expect(try await tmux.launch(prefix, program: "gallery", showing: "? help").contains("▌Bindings"))
            let styled = try await tmux.command("capture-pane", "-p", "-e")
            #expect(styled.contains(/\e\[3[0-8]/) == hasColor)
            #expect(styled.contains("[38;5;") == hasPalette)
        }
    }
}
