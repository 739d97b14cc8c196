import PosternModel
import Testing

@testable import PosternStore

struct SyncIssueListTests {
    /// Issues of every group, in two accounts, made in an order that is not the list's.
    private func makeIssues(in fixture: Fixture) async throws -> [AccountID] {
        try await fixture.edit(#require(await fixture.pull(post("A")))) { $0.title = "conflict" }
        try await fixture.pull(post("Theirs"))
        return try await fixture.store.write { transaction in
            let first = fixture.server.id
            let second = try transaction.accounts.add(kind: .rest, user: "ann", name: "ann").id
            try transaction.accounts.change(second) { $0.capabilities = fixture.server.capabilities }
            var todo = TodoContent()
            todo.title = "to-do"
            try transaction.items.add(todo, to: first)
            for number in 1...4 {
                try transaction.items.add(post("post \(number)"), to: number.isMultiple(of: 2) ? first : second)
            }
            let held = try transaction.items.add(post("held"), to: second)
            try transaction.outbox.change(entryOf: transaction.reader.items.stored(PostContent.self, held)) {
                $0.state = .held
            }
            for (id, account) in [("x", second), ("z", first), ("y", first)] {
                try transaction.servers.addUnreadable(
                    UnreadableItem(id: id, reason: "Cut off."), of: .todo, in: account)
            }
            return [second, first]
        }
    }

    @Test func `every window agrees with the whole list`() async throws {
        let fixture = try await Fixture()
        let accounts = try await makeIssues(in: fixture)
        try fixture.store.read { reader in
            let issues = reader.syncIssues
            let all = try issues.all(in: accounts)
            #expect(
                all.map(\.label) == [
                    "conflict", "held", "y", "z", "x", "post 1", "post 2", "post 3", "post 4", "to-do",
                ])
            #expect(try issues.counts(in: accounts).total == all.count)
            #expect(try issues.rows(in: accounts, from: .top, limit: 3) == Array(all.prefix(3)))
            #expect(try issues.rows(in: accounts, from: .bottom, limit: 3) == Array(all.suffix(3)))
            for (index, issue) in all.enumerated() {
                let after = try issues.rows(in: accounts, from: .after(issue.place), limit: 3)
                let before = try issues.rows(in: accounts, from: .before(issue.place), limit: 3)
                #expect(after == Array(all[(index + 1)...].prefix(3)))
                #expect(before == Array(all[..<index].suffix(3)))
                #expect(try issues.index(of: issue.place, in: accounts) == index)
                #expect(try issues.row(issue.id, in: accounts) == issue)
                #expect(try issues.row(issue.id, in: [fixture.local.id]) == nil)
            }
        }
    }

    @Test func `a window and the counts cost no more with a hundred times as many edits waiting`() async throws {
        var steps: [Int] = []
        for size in [100, 10_000] {
            let fixture = try await Fixture()
            let accounts = try await makeIssues(in: fixture)
            let ids = try await fixture.store.write { transaction in
                try (1...size).map { _ in try transaction.items.add(post("A"), to: fixture.server.id) }
            }
            steps.append(
                try fixture.store.read { reader throws in
                    let issues = reader.syncIssues
                    let middle = try #require(try issues.row(.item(.post, ids[size / 2]), in: accounts)).place
                    for start in [ListStart.top, .bottom, .after(middle), .before(middle)] {
                        #expect(try issues.rows(in: accounts, from: start, limit: 20).count == 20)
                    }
                    let early = try #require(try issues.row(.item(.post, ids[5]), in: accounts)).place
                    #expect(try issues.index(of: early, in: accounts) == 14)
                    #expect(try issues.counts(in: accounts).total == size + 10)
                    return try reader.database.value("SELECT sum(nstep) FROM sqlite_stmt") ?? 0
                })
        }
        #expect(steps[0] > 0)
        #expect(steps[1] == steps[0])
    }
}
