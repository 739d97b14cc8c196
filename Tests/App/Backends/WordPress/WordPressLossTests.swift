import Foundation
import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

struct WordPressLossTests {
    private let site: WritableSite
    private let device: Device

    init() async throws {
        site = try WritableSite()
        device = try await site.device()
    }

    /// The second host also drops the parameter that makes each address new.
    @Test(arguments: [[], ["_"]] as [Set<Substring>])
    func `a host that caches by address makes no old text win`(ignored: Set<Substring>) async throws {
        try await write("one")
        device.network.use(CachingClient(ignoring: ignored))
        try await device.sync()
        for word in [" two", " three"] {
            try await device.edit(PostContent.self, "Rye") { $0.body += word }
            #expect(try await device.sync().problem == nil)
        }
        #expect(try await device.sync().reverted == 0)
        #expect(site.bodies == ["one two three"])
        #expect(try device.item(PostContent.self, "Rye").body == "one two three")
    }

    @Test func `a read that a cache admits to answering is made again as a POST`() async throws {
        try await write("one")
        #expect(site.mock.server.requests.allSatisfy { $0.query["_method"] == nil })
        site.change { $0.headers["Age"] = "600" }
        try await device.sync()
        let reads = site.mock.server.requests.filter { $0.query["_method"] == "GET" }
        #expect(reads.contains { $0.method == "POST" && $0.query["page"] == "1" })
    }

    @Test func `a post that a restored site lacks is in the trash, and is sent again once as a draft`() async throws {
        try await write("one")
        let post = try device.item(PostContent.self, "Rye")
        site.change { $0.posts = [:] }
        #expect(try await device.sync().removed[.post] == 1)
        try await device.restoreFromTrash(post)
        for _ in 1...2 { try await device.sync() }
        #expect(site.change { $0.posts.values.map { $0.fields["status"] } } == ["draft"])
        #expect(site.bodies == ["one"])
    }

    @Test func `with a clock two hours slow, a post for in one hour is held and explained`() async throws {
        device.setClock(ahead: -7200)
        var post = PostContent.sample("Rye")
        post.status = .scheduled
        post.date = Date.now - 3600
        try await device.add(post)
        let report = try await device.sync()
        #expect(try device.states() == [.held])
        #expect(site.mock.writes.isEmpty)
        #expect(report.notices.first?.contains("clock is 2 hours behind") == true)
    }

    private func write(_ body: String) async throws {
        var post = PostContent.sample("Rye")
        post.body = body
        try await device.add(post)
        try await device.sync()
    }
}
