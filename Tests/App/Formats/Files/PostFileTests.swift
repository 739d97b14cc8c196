import Foundation
import PosternFiles
import PosternModel
import PosternTestSupport
import PosternText
import Testing

struct PostFileTests {
    private static let zone: Zone = Zone { _ in -12_600 }
    private let options: ImportOptions = ImportOptions(now: Date(timeIntervalSince1970: 1_803_891_600), zone: zone)
    private let writer: PostFileWriter = PostFileWriter(zone: zone)

    private func read(_ text: String) throws -> PostFile { try PostFile(typed: text, options: options) }

    private func exported(_ post: PostContent) -> String {
        let item = Post(
            id: ItemID(rawValue: 1), uuid: "u-1", account: AccountID(rawValue: 1), remoteID: nil, modified: options.now,
            isPending: false, content: post)
        return writer.text(forExporting: item)
    }

    @Test func `fields are read, and none of the front matter is body`() throws {
        let file = try read("---\ntitle: Walk\nmemo: ask Bo first\n---\nWe set out.")
        #expect(file.content.title == "Walk")
        #expect(file.content.body == "We set out.")
        #expect(file.content.frontMatter == "memo: \"ask Bo first\"\n")
        #expect(file.fields == [.title, .body, .frontMatter])
    }

    @Test func `an empty key clears its field, and a missing one leaves it`() throws {
        var post = PostContent()
        post.title = "Walk"
        post.tags = ["hills"]
        post.slug = "walk"
        let changed = try read("---\ntags:\nslug: ''\n---\n").applied(to: post)
        #expect(changed.title == "Walk")
        #expect(changed.tags == [])
        #expect(changed.slug == nil)
    }

    @Test(arguments: ["", "a", "\n\na\r\nb\r", "---\ntitle: Not this\n---\n", "    code\n"])
    func `a body comes back byte for byte`(body: String) throws {
        var post = PostContent()
        post.body = body
        let file = try read(writer.text(forEditing: post, fields: [.title]))
        #expect(Array(file.content.body.utf8) == Array(body.utf8))
        #expect(file.content.title == "")
    }

    @Test(arguments: ["no", "12", "a: \"b\" #c \\", "[x], {y}", "é\u{1B}\u{FFFF}\u{FEFF}🙂", "null", "&a *b"])
    func `every field comes back as it was written`(text: String) throws {
        var post = PostContent()
        post.format = .markdown
        post.title = text
        post.excerpt = text + "\n---\ndraft: false"
        post.tags = [text, "b, c"]
        post.categories = ["Food, Drink & Life"]
        post.slug = text
        post.password = text
        post.image = text
        post.author = text
        post.date = options.now
        post.status = .pending
        post.type = .page
        post.isSticky = true
        post.allowsComments = false
        #expect(try read(writer.text(forEditing: post, fields: PostContent.fieldNames)).content == post)
        #expect(try read(exported(post)).content == post)
    }

    @Test(arguments: PostStatus.allCases, [nil, "sesame"])
    func `only what everyone may read is exported as no draft`(status: PostStatus, password: String?) throws {
        var post = PostContent()
        post.status = status
        post.password = password
        post.date = options.now
        post.frontMatter = "Draft: false\n"
        let text = exported(post)
        let isPublic = password == nil && [.published, .scheduled].contains(status)
        #expect(text.split(separator: "\n").filter { $0.lowercased().hasPrefix("draft:") } == ["draft: \(!isPublic)"])
        #expect(try read(text).content.status == status)
    }

    @Test(arguments: ["draft: true", "published: false", "status: published\ndraft: true", "draft: no\npublished: no"])
    func `any mark of a draft wins`(keys: String) throws {
        #expect(try read("---\n\(keys)\n---\n").content.status == .draft)
    }

    @Test(arguments: [
        "---\nweight: 3\ncover:\n  alt: &a A loaf\n  wide: true\nlinks: [{name: *a}, {name: '7', ids: [1, 2]}]\n---\n",
        "+++\nweight = 3\ncover.alt = 'A loaf'\ncover.wide = true\n[[links]]\nname = 'A loaf'\n"
            + "[[links]]\nname = '7'\nids = [1, 2]\n+++\n",
    ])
    func `nested keys are kept with their types, through an export too`(text: String) throws {
        let kept = """
            weight: 3
            cover:
              alt: "A loaf"
              wide: true
            links:
              - name: "A loaf"
              - name: "7"
                ids: [1, 2]

            """
        let post = try read(text).content
        #expect(post.frontMatter == kept)
        #expect(try read(exported(post)).content.frontMatter == kept)
    }

    @Test func `a key that means something else to another program is kept, with a warning`() throws {
        let file = try read("---\nstatus: wip\nimage: {path: a.jpg}\n---\n")
        #expect(file.fields == [.body, .frontMatter])
        #expect(file.invalidValues.map(\.line) == [2, 3])
    }

    @Test func `a person may type a date in words`() throws {
        #expect(try read("---\ndate: tomorrow 9am\n---\n").content.date == Date(iso: "2027-03-02T12:30Z"))
    }

    @Test(arguments: 1...4)
    func `whatever keys are kept come back the same from an export`(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let marks = [
            "[", "]", "{", "}", ", ", ": ", "\n- ", "\n  ", "\nk: ", "'", "\"", "#", "1", "-", ".", "a", "no", "~", " ",
        ]
        var readable = 0
        for _ in 0..<1000 {
            let value = (0..<Int.random(in: 1...7, using: &random)).map { _ in
                marks[.random(in: marks.indices, using: &random)]
            }
            guard let post = try? read("---\nkey: \(value.joined())\n---\n").content else { continue }
            readable += 1
            #expect(try read(exported(post)).content.frontMatter == post.frontMatter, "\(value)")
        }
        #expect(readable > 100)
    }

    @Test func `aliases cannot multiply`() {
        let levels = (1...15).map { "k\($0): &k\($0) [*k\($0 - 1), *k\($0 - 1), *k\($0 - 1), *k\($0 - 1)]\n" }
        #expect(throws: LineError.self) { try read("---\nk0: &k0 a\n" + levels.joined() + "---\n") }
    }
}
