import Foundation
import Testing

@Suite(.timeLimit(.minutes(5))) struct NavigationStateTests {
    @Test func `the screens open on the tab, the view and the item that were left`() async throws {
        let home = try await Home.with()
        for title in ["Sow", "Weed"] { try await home.succeed("todos", "add", title, "--list", "Garden") }
        try await home.succeed("todos", "add", "Pay")
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch()
            try await tmux.press("2", "]", "]", "Down")
            try await tmux.wait(for: "2 of 2")
            try await tmux.press("q")
            try await tmux.wait(for: "status 0")
            let screen = try await tmux.launch(showing: "2 of 2")
            #expect(screen.contains("Garden"))
            #expect(!screen.contains("Pay"))
        }
    }

    @Test func `a navigation file that cannot be read only opens the screens at the top`() async throws {
        let home = try await Home.with()
        try home.folder.write("postern/navigation.json", "{\"front\": 7".utf8)
        try await Tmux.session(in: home) { try await $0.launch(showing: "1 of 3") }
    }
}
