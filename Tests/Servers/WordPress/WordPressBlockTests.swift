import Foundation
import PosternJSON
import PosternMarkup
import PosternModel
import PosternTestSupport
import Testing

/// WordPress's own editor code judges what Postern writes.
@Suite(.needsServers, .serialized)
struct WordPressBlockTests {
    private static let everyKind = """
        Text with *emphasis*, **weight**, ~~less~~, `[code] <b>`, a [link](https://a.test/?a&b "Title"),\\
        a note[^1], an Array<Int>, ![an icon](https://a.test/i.png) and [sign text="Keep left"] & more.

        # One
        ## Two
        - Rye
          3. Not nested

          3. Dark
        - [x] Oats

        > Quoted
        > - and listed
        >
        > <cite>Bo</cite>

        ```swift
        a[0] < b && c
        https://a.test/
        ```

        | Grain | Days |
        |:--|--:|
        | *Rye* | 3 |

        ---

        ![A "loaf"](https://a.test/l.jpg "Warm & <em>fresh</em>")

        [![](https://a.test/l.jpg)](https://a.test/big)

        ![One](https://a.test/1.jpg "The *first*")
        [![Two](https://a.test/2.jpg)](https://a.test/big)

        https://www.youtube.com/watch?v=a--b&t=1

        https://a.test/other

        [sign text="Keep left"]

        <!--more Read on-->

        <!--nextpage-->

        <div class="note">

        Within *HTML*.

        </div>

        1. With code

               beneath

        [^1]: The note.
        """

    private let site: RealServer
    private let admin: Blogger

    init() async throws {
        site = try RealServer("wordpress")
        admin = try await Blogger("admin", at: site)
    }

    private func output(of script: String, _ arguments: [String] = []) throws -> String {
        try site.run(script, arguments)
        return try String(contentsOfFile: site.folder.path + "/script.log", encoding: .utf8)
    }

    /// A line for each block, such as `valid core/paragraph`.
    private func verdicts(onPost id: String?) throws -> [String] {
        try output(of: "wordpress-blocks", [site.url, #require(id)]).split(separator: "\n").map(String.init)
    }

    private func invalidBlocks(in bodies: [String]) async throws -> [String] {
        let post = try await admin.ask("POST", "posts", body: ["content": .string(bodies.joined(separator: "\n\n"))])
        let verdicts = try verdicts(onPost: post["id"]?.text)
        #expect(verdicts.count >= bodies.count)
        return verdicts.filter { !$0.hasPrefix("valid") }
    }

    @Test func `every block that is made of Markdown is valid, and its shortcodes run`() async throws {
        try site.folder.write(
            "www/wp-content/mu-plugins/sign.php",
            Array("<?php add_shortcode('sign', fn($a) => \"<b>{$a['text']}!</b>\");".utf8))
        // An author's HTML is filtered, and an administrator's is not.
        for blogger in [admin, try await Blogger("author", at: site)] {
            let title = try blogger.account.user
            try await blogger.write(title) { $0.body = Self.everyKind }
            #expect(try await blogger.sync().problem == nil)
            let names = [
                "paragraph", "heading", "list", "list-item", "quote", "code", "table", "separator", "image", "embed",
                "shortcode", "more", "nextpage", "html", "gallery",
            ]
            #expect(try Set(verdicts(onPost: blogger.post(title).remoteID)) == Set(names.map { "valid core/\($0)" }))
            let shown = try #require(try await blogger.stored(title)["content"]?["rendered"]?.text)
            #expect(shown.ranges(of: "<b>Keep left!</b>").count == 2)
        }
    }

    @Test func `blocks that were edited as Markdown are valid`() async throws {
        let edits = [
            ("loaf", "**bun**"), ("### ", "#### "), ("4. ", "- "), ("\n- ", "\n1. "), ("/a.jpg", "/c.jpg"),
            ("//a.test/loaf", "//b.test/bun"), ("--:", ":-:"), ("````\n```", "````c\n```"),
            ("> <cite>Bo</cite>", "> ## Said\n>\n> <cite>Bo</cite>\n>\n> After"),
        ]
        var generator = SeededGenerator(seed: 1)
        let bodies = (1...20).map { _ in EditableBody(generator.postWithBlocks(), format: .html) }
        let edited = edits.flatMap { old, new in
            bodies.map { $0.body(fromMarkdown: $0.markdown.replacing(old, with: new)) }
        }
        #expect(try await invalidBlocks(in: edited) == [])
    }

    @Test func `blocks that are made of careless Markdown are valid`() async throws {
        var generator = SeededGenerator(seed: 2)
        let sources = (1...100).map { _ in (1...4).reduce(Self.everyKind) { text, _ in generator.damaging(text) } }
        // A comment that is never closed would swallow the posts after it.
        let bodies = sources.filter { $0.ranges(of: "<!--").count == 2 && $0.ranges(of: "-->").count == 2 }
            .compactMap(Markdown.blocks(from:))
        #expect(try await invalidBlocks(in: bodies) == [])
    }

    @Test func `a picture with its id in the media library is valid`() async throws {
        let html = try #require(
            Markdown.blocks(from: "![A loaf](x:1 \"Warm\")\n\nAnd ![an icon](x:1)\n\n![a](x:1)\n![b](x:1)"))
        let sent = PictureReferences.replacing(
            in: html, format: .html, with: ["x:1": .init(address: "/l.jpg", mediaID: 7)])
        #expect(try await invalidBlocks(in: [sent]) == [])
    }

    @Test func `the patterns of WordPress go back byte for byte, and an edit changes only its own text`() throws {
        let patterns = try JSONDecoder().decode([String].self, from: Data(output(of: "wordpress-patterns").utf8))
        var editCount = 0
        for html in patterns {
            let body = EditableBody(html, format: .html)
            #expect(body.body(fromMarkdown: body.markdown + "\n").hasSameBytes(as: html))
            let parts = body.markdown.split(separator: "\n\n").map(\.trimmed)
            for index in parts.indices where parts[index].first?.isLetter == true {
                var edited = parts
                edited[index] = "Zyx " + parts[index]
                let result = body.body(fromMarkdown: edited.joined(separator: "\n\n"))
                let blocks = zip(result.components(separatedBy: "<!-- "), html.components(separatedBy: "<!-- "))
                let changed = blocks.filter { $0 != $1 }
                #expect(changed.count == 1, "\(result)")
                #expect(changed.allSatisfy { $0.hasPrefix($1.prefix { $0 != ">" }) })
                editCount += 1
            }
        }
        #expect(editCount > 20)
    }
}
