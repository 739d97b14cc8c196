import PosternModel
import Testing

@testable import PosternStore

struct ListingTests {
    private static let order = ["new", "tie 1", "tie 2", "tie 3", "old", "undated 1", "undated 2", "undated 3"]

    private func filled() async throws -> Fixture {
        let fixture = try await Fixture()
        let posts = [
            post("undated 1"), post("old", date: "1960-01-01"), post("tie 1", date: "2027-01-01"), post("undated 2"),
            post("tie 2", date: "2027-01-01"), post("new", date: "2027-02-01"), post("tie 3", date: "2027-01-01"),
            post("undated 3"),
        ]
        try await fixture.store.write { transaction in
            for (index, post) in posts.enumerated() { try transaction.items.add(post, to: fixture.all[index % 3 % 2]) }
        }
        return fixture
    }

    @Test func `accounts interleave newest first, then undated posts in the order they came`() async throws {
        #expect(try await filled().posts().map(\.title) == Self.order)
    }

    @Test func `posts can be listed oldest first or by title`() async throws {
        let fixture = try await filled()
        for (order, expected) in [(PostOrder.oldest, Array(Self.order.reversed())), (.title, Self.order.sorted())] {
            var titles: [String] = []
            try fixture.store.read {
                try $0.listings.forEachItem(of: .posts(in: fixture.all, order: order)) { titles.append($0.title) }
            }
            #expect(titles == expected)
        }
    }

    @Test func `every row knows its neighbours and its number`() async throws {
        let fixture = try await filled()
        let listing = Listing.posts(in: fixture.all)
        try fixture.store.read { reader throws in
            for (index, row) in try reader.listings.rows(of: listing, from: .top, limit: 99).enumerated() {
                let after = try reader.listings.rows(of: listing, from: .after(row.place), limit: 3)
                let before = try reader.listings.rows(of: listing, from: .before(row.place), limit: 3)
                #expect(after.map(\.title) == Array(Self.order[(index + 1)...].prefix(3)))
                #expect(before.map(\.title) == Array(Self.order[..<index].suffix(3)))
                #expect(try reader.listings.index(of: row.place, in: listing) == index)
            }
            #expect(
                try reader.listings.rows(of: listing, from: .bottom, limit: 2).map(\.title) == [
                    "undated 2", "undated 3",
                ])
            #expect(try reader.listings.count(of: listing) == 8)
        }
    }

    @Test func `a listing shows nothing of other accounts`() async throws {
        let fixture = try await filled()
        let hidden = try #require(fixture.posts().first { $0.account == fixture.local.id })
        let listing = Listing.posts(in: [fixture.server.id])
        try fixture.store.read { reader throws in
            #expect(
                try reader.listings.rows(of: listing, from: .top, limit: 9).map(\.title) == [
                    "tie 2", "old", "undated 3",
                ])
            #expect(try reader.listings.row(of: listing, id: hidden.id) == nil)
            #expect(try reader.listings.rows(of: .posts(in: []), from: .top, limit: 9).isEmpty)
        }
    }

    @Test func `a page costs no more in a list a hundred times as long`() async throws {
        var steps: [Int] = []
        for size in [100, 10_000] {
            let fixture = try await Fixture()
            try await fixture.store.write { for _ in 1...size { try $0.items.add(post("A"), to: fixture.local.id) } }
            let listing = Listing.posts(in: fixture.all)
            steps.append(
                try fixture.store.read { reader throws in
                    let middle = try #require(try reader.listings.row(of: listing, id: ItemID(rawValue: size / 2)))
                        .place
                    for start in [Listing<PostRow>.Start.top, .bottom, .after(middle), .before(middle)] {
                        #expect(try reader.listings.rows(of: listing, from: start, limit: 20).count == 20)
                    }
                    #expect(try reader.listings.count(of: listing) == size)
                    return try reader.database.value("SELECT sum(nstep) FROM sqlite_stmt") ?? 0
                })
        }
        #expect(steps[0] > 0)
        #expect(steps[1] == steps[0])
    }
}
