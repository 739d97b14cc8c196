import PosternModel
import PosternTestSupport
import Testing

struct TextDeltaTests {
    private static let pieces = [
        "bread ", "crème ", "買い物", "\r\n", "\n\n", "e\u{301}", "é", "è", "🍵", "🍶", "\0", "c1,2;", "=",
    ]

    private func text(_ count: Int, using random: inout SeededGenerator) -> [String] {
        (0..<count).map { _ in Self.pieces[.random(in: Self.pieces.indices, using: &random)] }
    }

    @Test(arguments: 1...200)
    func `any text is made again, byte for byte, from any other`(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let source = text(.random(in: 0...120, using: &random), using: &random)
        var target = source
        for _ in 0..<Int.random(in: 0...4, using: &random) {
            let start = Int.random(in: 0...target.count, using: &random)
            let end = min(target.count, start + .random(in: 0...20, using: &random))
            let moved = target.suffix(.random(in: 0...15, using: &random))
            target.replaceSubrange(start..<end, with: text(.random(in: 0...3, using: &random), using: &random) + moved)
        }
        let delta = TextDelta(making: target.joined(), from: source.joined())
        let made = try #require(TextDelta(stored: delta.stored).applied(to: source.joined()))
        #expect(Array(made.utf8) == Array(target.joined().utf8))
    }

    @Test func `edits at both ends and a moved paragraph cost only what is new`() {
        let paragraphs = (1...500).map { "Paragraph \($0) says \($0 * 7919) things about rye." }
        let edited = ["A new start."] + paragraphs[250...] + paragraphs[..<250] + ["A new end."]
        let delta = TextDelta(making: edited.joined(separator: " "), from: paragraphs.joined(separator: " "))
        #expect(delta.stored.utf8.count < 100)
    }

    @Test(arguments: ["c0,9;", "c4,1;", "c-1,1;", "i5;abc", "c0", "x", "c1,1;", "c0,99999999999999999999;"])
    func `a delta that does not fit its source gives nothing`(stored: String) {
        #expect(TextDelta(stored: stored).applied(to: "éa") == nil)
    }

    @Test func `a delta cannot stand for more than its limit`() {
        let delta = TextDelta(stored: String(repeating: "c0,3;", count: 4))
        #expect(delta.applied(to: "abc", limit: 12) == "abcabcabcabc")
        #expect(delta.applied(to: "abc", limit: 11) == nil)
    }
}
