import Foundation
import PosternTestSupport
import Testing

@Suite(.serialized) struct DiskTests {
    enum Trouble: CaseIterable {
        case full, readOnly, damaged, newer

        var message: String {
            switch self {
            case .full: "is full"
            case .readOnly: "Cannot write to"
            case .damaged: "is damaged"
            case .newer: "newer Postern"
            }
        }

        func start(in home: Home) async throws {
            switch self {
            case .full: try home.setDisk(isFull: true)
            case .readOnly: _ = try await home.run("chmod", ["-R", "a-w", home.dataFolder])
            case .damaged: try await home.damage(table: "postWords_data")
            case .newer: try await home.sql("PRAGMA user_version = 1000")
            }
        }

        /// Puts right what can be, which also lets the folder be removed.
        func end(in home: Home) async throws {
            try home.setDisk(isFull: false)
            _ = try await home.run("chmod", ["-R", "u+w", home.dataFolder])
        }

        var canEnd: Bool { self == .full || self == .readOnly }
    }

    @Test(arguments: Trouble.allCases)
    func `a command and the doctor name the trouble, and nothing is overwritten`(trouble: Trouble) async throws {
        let home = try await Home.with()
        let prefix = try await home.faults() + Home.unprivileged
        try await home.sql("PRAGMA wal_checkpoint(TRUNCATE)")
        try await trouble.start(in: home)
        let before = FileManager.default.contents(atPath: home.database)

        let outcome = try await home.postern(behind: prefix, ["posts", "add", "--title", "Lost"])
        #expect(outcome.status == 1 && outcome.messages.contains(trouble.message), "\(outcome.messages)")
        let doctor = try await home.postern(behind: prefix, ["doctor"])
        #expect(doctor.status == 1 && doctor.output.contains(trouble.message), "\(doctor.output)")
        #expect(doctor.output.contains("Keyring"))
        #expect(FileManager.default.contents(atPath: home.database) == before)

        try await trouble.end(in: home)
        if trouble.canEnd { #expect(try await home.json("posts").count == 3) }
    }

    @Test(arguments: Trouble.allCases)
    func `the editor names the trouble, keeps the text, and saves it once it can`(trouble: Trouble) async throws {
        let home = try await Home.with()
        let prefix = try await home.faults() + Home.unprivileged
        if trouble == .damaged { try await trouble.start(in: home) }
        try await Tmux.session(in: home, columns: 200) { tmux in
            try await tmux.launch(program: "env \(prefix.joined(separator: " ")) postern")
            try await tmux.press("n")
            try await tmux.wait(for: "New post")
            if trouble != .damaged { try await trouble.start(in: home) }
            try await tmux.send("^[200~Precious words^[201~")
            if trouble != .damaged { try await dismiss("not being kept", naming: trouble, in: tmux) }
            try await tmux.press("C-s")
            try await dismiss("Could not save", naming: trouble, in: tmux)
            try await tmux.wait(for: "Precious words")

            try await trouble.end(in: home)
            guard trouble.canEnd else { return }
            try await tmux.press("C-s")
            try await tmux.wait(for: "Saved.")
        }
        #expect(try await home.sql("SELECT count(*) FROM posts") == (trouble.canEnd ? "4" : "3"))
    }

    @Test func `eight writers beside an open screen lose nothing, and the screen follows`() async throws {
        let home = try await Home.registered()
        let script = """
            for writer in 1 2 3 4 5 6 7 8; do
                for item in 1 2 3 4 5; do "$0" posts add --title "Post $writer.$item" || echo failed >&2; done &
            done; wait
            """
        try await Tmux.session(in: home, rows: 50) { tmux in
            try await tmux.launch(showing: "No posts yet")
            let outcome = try await home.run("sh", ["-c", script, Home.binary])
            #expect(outcome.messages.isEmpty && Set(outcome.output.split(separator: "\n")).count == 40)
            try await tmux.wait(for: " of 40")
        }
        #expect(Set(try await home.json("posts").map { $0["title"] as? String }).count == 40)
    }

    private func dismiss(_ title: String, naming trouble: Trouble, in tmux: Tmux) async throws {
        let words = try await tmux.wait(for: title).split { !$0.isLetter }.joined(separator: " ")
        #expect(words.contains(trouble.message))
        try await tmux.press("Enter")
        try await tmux.wait { !$0.contains(title) }
    }
}
