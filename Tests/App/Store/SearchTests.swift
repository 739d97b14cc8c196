import Foundation
import PosternModel
import Testing

@testable import PosternStore

struct SearchTests {
    private func filled() async throws -> Fixture {
        let fixture = try await Fixture()
        var starred = post("Crème brûlée", body: "Burnt cream, not bread. Straße 🍵")
        starred.isStarred = true
        starred.isUnread = false
        starred.author = "Zoë Ito"
        starred.tags = ["Sweet things"]
        var html = post(
            "Markup", body: #"<div class="wide">Salt &amp; pepper</div><p>caf&eacute; un<b>sweet</b>ened</p>"#)
        html.format = .html
        let posts = [
            starred, html, post("Bread", body: "A slower kind of loaf"), post("東京都に行きました"),
            post("Καλημέρα", body: "ЁЖИК שָׁלוֹם Łódź"),
        ]
        try await fixture.store.write { for post in posts { try $0.items.add(post, to: fixture.local.id) } }
        return fixture
    }

    private func titles(_ query: String, in fixture: Fixture, accounts: [AccountID]? = nil) throws -> [String] {
        let listing = Listing.posts(in: accounts ?? fixture.all)
        return try fixture.store.read { reader in
            try reader.search.ids(matching: SearchQuery(query), in: listing, now: Date(), zone: .utc).compactMap {
                try reader.listings.row(of: listing, id: $0)?.title
            }
        }
    }

    @Test(
        arguments: [
            ("bread", ["Bread", "Crème brûlée"]), ("CREME bru", ["Crème brûlée"]), ("strasse", ["Crème brûlée"]),
            ("🍵", ["Crème brûlée"]),
            ("καλημερα", ["Καλημέρα"]), ("ежик שלום lodz", ["Καλημέρα"]), ("京都", ["東京都に行きました"]), ("京", ["東京都に行きました"]),
            ("行きま", ["東京都に行きました"]), ("た", ["東京都に行きました"]), ("都京", []), (#""slower kind""#, ["Bread"]),
            (#""kind slower""#, []),
            ("bread -cream", ["Bread"]), ("bread is:unread", ["Bread"]), ("is:starred", ["Crème brûlée"]),
            ("author:zoe", ["Crème brûlée"]),
            (#"tag:"sweet things""#, ["Crème brûlée"]), ("tag:sweet", []), ("bread -author:zoe", ["Bread"]),
            ("pepper", ["Markup"]), ("div", []), ("amp", []), ("café", ["Markup"]), ("eacute", []),
            ("unsweetened", ["Markup"]),
        ] as [(String, [String])])
    func `a query finds what it should, the best first`(query: String, expected: [String]) async throws {
        #expect(try await titles(query, in: filled()) == expected)
    }

    @Test func `no query is a syntax error`() async throws {
        let fixture = try await filled()
        for query in [
            "\"", "-", "*", "a:b:", "(NEAR", "AND OR", "^x", "'; --", "\0", "is:", "due:x", "-\"",
            String(repeating: "-a ", count: 5000),
        ] {
            #expect(throws: Never.self) { try titles(query, in: fixture) }
        }
    }

    @Test func `the index follows edits, deletions and accounts`() async throws {
        let fixture = try await filled()
        let bread = try #require(fixture.posts().first { $0.title == "Bread" })
        try await fixture.edit(bread) { $0.body = "Rye" }
        #expect(try titles("loaf", in: fixture) == [])
        #expect(try titles("rye", in: fixture) == ["Bread"])
        #expect(try titles("rye", in: fixture, accounts: [fixture.server.id]) == [])
        try await fixture.store.write { try $0.items.delete(PostContent.self, bread.id) }
        #expect(try titles("rye", in: fixture) == [])
        try await fixture.store.write { try $0.accounts.remove(fixture.local.id) }
        #expect(try fixture.store.read { try $0.database.value("SELECT count(*) FROM postWords('rye OR cream')") } == 0)
    }

    @Test func `an index that another library made is built again, and nothing is taken out of it`() async throws {
        let fixture = try await filled()
        let bread = try #require(fixture.posts().first { $0.title == "Bread" })
        try Database(path: fixture.store.path).run(
            script: """
                INSERT INTO postWords (postWords) VALUES ('delete-all');
                INSERT INTO postWords (rowid, title, text) VALUES (\(bread.id), 'other', 'words');
                UPDATE searchVersion SET version = 'older';
                """)
        try await fixture.edit(bread) { $0.body = "Rye" }
        #expect(try titles("rye", in: fixture) == ["Bread"])
        #expect(try titles("pepper", in: fixture) == ["Markup"])
        #expect(try titles("other", in: fixture).isEmpty)
        try Database(path: fixture.store.path).run("INSERT INTO postWords (postWords) VALUES ('integrity-check')")
    }

    @Test func `matches are marked in the text as it was written`() {
        let text = "Crème scream CRE\u{300}ME 東京都"
        #expect(SearchQuery("creme 京 -scream").matches(in: text).map { text[$0] } == ["Crème", "CRE\u{300}ME", "京"])
    }
}
