import Foundation
import PosternModel
import PosternStore
import Testing

struct ManyAccountsTests {
    /// A home in which each account is logged in, and has one post and one overdue to-do.
    private func home(accounts: Int) async throws -> Home {
        let home = try Home()
        try await Store(folder: home.dataFolder).write { transaction in
            for number in 1...accounts {
                let account = try transaction.accounts.add(kind: .local, user: "u\(number)", name: "u\(number)")
                _ = try transaction.accounts.logIn(account.id, stays: true)
                var post = PostContent()
                post.title = "Rye \(number)"
                try transaction.items.add(post, to: account.id)
                var todo = TodoContent()
                todo.title = "Sow \(number)"
                todo.due = When(iso: "2020-01-01")
                try transaction.items.add(todo, to: account.id)
            }
        }
        return home
    }

    @Test(arguments: [63, 200])
    func `lists, searches and screens hold every account's items`(count: Int) async throws {
        let home = try await home(accounts: count)
        #expect(try await home.json("posts").count == count)
        #expect(try await home.json("posts", "--search", "rye").count == count)
        #expect(try await home.json("posts", "--search", "is:unread").count == count)
        #expect(try await home.json("todos", "--all").count == count)
        #expect(try await home.json("todos", "--all", "--search", "due:overdue -reap").count == count)
        #expect(try await home.json("conflicts").isEmpty)
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch(showing: "1 of \(count)")
            try await tmux.press("G")
            try await tmux.wait(for: "\(count) of \(count)")
            try await tmux.press("Tab")
            try await tmux.wait(for: "Sow 1")
            try await tmux.press("G", "PageUp", "G")
            try await tmux.wait(for: "Sow \(count)")
            try await tmux.type("/sow \(count)")
            try await tmux.wait { $0.contains("1 of 1") }
        }
    }
}
