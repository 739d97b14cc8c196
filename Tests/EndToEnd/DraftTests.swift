import Foundation
import Testing

@Suite(.serialized, .timeLimit(.minutes(5))) struct DraftTests {
    private func recover(_ text: String, in home: Home) async throws {
        try await home.waitForEnd()
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch(showing: "Unsaved text")
            try await tmux.press("Enter")
            try await tmux.wait { $0.contains(text) && !$0.contains("Unsaved text") }
            try await tmux.press("C-s")
            try await tmux.wait(for: "Saved.")
        }
        #expect(try await home.succeed("export").contains(text))
    }

    private func openNano(with keys: String..., in tmux: Tmux) async throws {
        try await tmux.launch("EDITOR=nano")
        for key in keys { try await tmux.press(key) }
        try await tmux.wait(for: "Write Out")
        try await tmux.type("From nano. ")
        try await tmux.wait(for: "From nano. Old")
    }

    @Test(arguments: ["", "trap '' HUP;"])
    func `closing the terminal keeps the draft to the last key`(prefix: String) async throws {
        let home = try await Home.with()
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch(prefix)
            try await tmux.type("nUp to the very last key")
            try await tmux.wait(for: "very last key")
        }
        try await recover("Up to the very last key", in: home)
    }

    @Test func `a draft that could not be written is tried again on quitting`() async throws {
        let home = try await Home.with()
        let faults = try await home.faults().joined(separator: " ")
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch(faults)
            try home.setDisk(isFull: true)
            try await tmux.send("n^[200~Typed on a full disk^[201~")
            try await tmux.wait(for: "not being kept")
            try home.setDisk(isFull: false)
            try await tmux.press("C-c")
            try await tmux.wait(for: "status 0")
        }
        try await recover("Typed on a full disk", in: home)
    }

    @Test func `nano edits the text, also after being suspended`() async throws {
        let home = try await Home.with(body: "Old")
        try await Tmux.session(in: home) { tmux in
            try await openNano(with: "e", "C-o", in: tmux)
            try await tmux.press("C-t", "C-z")
            try await tmux.wait(for: "modes same")
            try await tmux.enter("fg")
            try await tmux.wait(for: "Write Out")
            try await tmux.type("Back. ")
            try await tmux.press("C-s", "C-x")
            try await tmux.wait { $0.contains("Edit post") && $0.contains("From nano. Back. Old") }
            try await tmux.press("C-s")
            try await tmux.wait(for: "Saved.")
            try await tmux.press("Down")
            try await tmux.wait(for: "2 of 3")
        }
        #expect(try await home.json("posts").first?["body"] as? String == "From nano. Back. Old")
    }

    @Test func `one fg brings vim back, every time`() async throws {
        let home = try await Home.with(body: "Old")
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch("EDITOR='vim -u NONE -N'")
            try await tmux.press("E")
            try await tmux.wait { $0.contains("Old") && $0.contains("~") }
            for round in 1...12 {
                try await tmux.press("C-z")
                try await tmux.wait(for: "Stopped")
                try await tmux.enter("clear; fg")
                try await tmux.wait { $0.contains("Old") && !$0.contains("Stopped") }
                try await tmux.type("A \(round)")
                try await tmux.press("Escape")
                try await tmux.wait(for: "Old " + (1...round).map(String.init).joined(separator: " "))
            }
            try await tmux.enter(":wq")
            try await tmux.wait { $0.contains("Edit post") && $0.contains("11 12") }
        }
    }

    @Test(arguments: [true, false])
    func `closing the terminal on nano keeps its text, written out or not`(isWritten: Bool) async throws {
        let home = try await Home.with(body: "Old")
        try await Tmux.session(in: home) { tmux in
            try await openNano(with: "E", in: tmux)
            guard isWritten else { return }
            try await tmux.press("C-s")
            try await tmux.wait(for: "Wrote")
        }
        while try home.folder.files(holding: "From nano. Old").isEmpty { try await Task.sleep(for: .milliseconds(20)) }
        try await recover("From nano. Old", in: home)
    }
}
