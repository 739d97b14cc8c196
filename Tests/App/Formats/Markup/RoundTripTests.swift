import PosternMarkup
import PosternModel
import PosternTestSupport
import Testing

struct RoundTripTests {
    private func posts(seed: Int) -> [String] {
        var generator = SeededGenerator(seed: seed)
        return [generator.postWithBlocks(), generator.classicPost()]
    }

    @Test(arguments: simulationSeeds(150))
    func `opening any post as Markdown and saving it changes no byte`(seed: Int) throws {
        var generator = SeededGenerator(seed: -seed)
        for html in posts(seed: seed).flatMap({ [$0, generator.damaging($0), generator.damaging($0)] }) {
            let body = EditableBody(html, format: .html)
            // With a line added, the Markdown is really read again.
            let saved = body.markdown + "\n"
            try body.check(saved)
            #expect(body.body(fromMarkdown: saved).hasSameBytes(as: html), "\(html.debugDescription)")
        }
    }

    @Test(arguments: simulationSeeds(150))
    func `changing one paragraph changes one block, and only its text`(seed: Int) {
        var generator = SeededGenerator(seed: seed)
        let withBlocks = post(generator.postWithBlocks(), centred("The word"), generator.postWithBlocks())
        let classic = post(generator.classicPost(), "The word", generator.classicPost())
        for html in [withBlocks, classic] {
            #expect(editing(html, "\nThe word\n", to: "\nAnother\n") == html.replacing("The word", with: "Another"))
        }
    }

    @Test(arguments: simulationSeeds(150))
    func `an edit to every passage reads back as it was typed, and loses no attribute`(seed: Int) {
        for html in posts(seed: seed) {
            let body = EditableBody(html, format: .html)
            let typed = body.markdown.split(separator: "\n", omittingEmptySubsequences: false)
                .map { $0.hasPrefix("<!-- block") ? $0 : $0.replacing("loaf", with: "bun") }.joined(separator: "\n")
            let edited = body.body(fromMarkdown: typed)
            #expect(markdown(of: edited) == typed)
            for sign in ["<!-- wp:", "class=", "style=", "target=", "id="] {
                #expect(edited.ranges(of: sign).count == html.ranges(of: sign).count, "\(sign) in \(edited)")
            }
        }
    }

    @Test(arguments: simulationSeeds(150))
    func `however the Markdown is damaged, a block is lost only if that is reported`(seed: Int) {
        var generator = SeededGenerator(seed: seed)
        let kept = #"<!-- wp:archives {"type":"yearly"} /-->"#
        for html in posts(seed: seed) {
            let body = EditableBody(post(kept, html), format: .html)
            let damaged = (1...6).reduce(body.markdown) { text, _ in generator.damaging(text) }
            let isReported = body.blocksMissing(from: damaged).contains("Archives")
            #expect(body.body(fromMarkdown: damaged).contains(kept) != isReported, "\(damaged.debugDescription)")
        }
    }
}
