import PosternPresentation
import PosternWording
import Testing

struct DiffLayoutTests {
    private func lines(from old: String, to new: String) -> [String] {
        DiffLayout.paragraphs(from: old, to: new).map { ($0.firstPrefix + $0.spans).map(\.text).joined() }
    }

    private func pickedOut(from old: String, to new: String) -> [String] {
        let spans = DiffLayout.paragraphs(from: old, to: new).flatMap(\.spans)
        return spans.filter { $0.style.attributes.contains(.reverse) }.map(\.text)
    }

    @Test func `a change is marked, with context, and the rest is folded`() {
        let old = (1...11).map { "line \($0)\n" }.joined()
        let expected = [
            "  … 3 unchanged lines", "  line 4", "  line 5", "- line 6", "+ line six", "  line 7", "  line 8",
            "  … 3 unchanged lines",
        ]
        #expect(lines(from: old, to: old.replacing("6", with: "six")) == expected)
    }

    @Test func `a first version is all added`() {
        #expect(lines(from: "", to: "one\n\ntwo\n") == ["+ one", "+ ", "+ two"])
    }

    @Test(arguments: [
        ("The quick brown fox", "The slow red fox", ["quick brown", "slow red"]),
        ("今日は晴れです", "今日は雨です", ["晴れ", "雨"]),
        ("one\r\ntwo", "one\ntwo", ["^M"]),
        ("a caf\u{E9}", "a cafe\u{301}", ["caf\u{E9}", "cafe\u{301}"]),
        ("Nothing", "Shared", []),
    ])
    func `the differing words are picked out`(old: String, new: String, words: [String]) {
        #expect(pickedOut(from: old, to: new) == words)
    }

    @Test func `one word is found in a very long line, whose middle is left out`() {
        let half = String(repeating: "many words ", count: 20_000)
        let paragraphs = DiffLayout.paragraphs(from: "\(half)old \(half)", to: "\(half)new \(half)")
        #expect(paragraphs.map { $0.spans[1].text } == ["old", "new"])
        #expect(paragraphs.flatMap(\.spans).allSatisfy { $0.text.count < 500 })
    }

    @Test func `every line of two large unrelated texts is shown`() {
        let old = (0..<20_000).map { "An old paragraph, which has the number \($0).\n\n" }.joined()
        let new = (0..<20_000).map { "Something else entirely, and counted as \($0)!\n\n" }.joined()
        let shown = lines(from: old, to: new)
        #expect(shown.count { $0.hasPrefix("- An old") } == 20_000)
        #expect(shown.count { $0.hasPrefix("+ Something") } == 20_000)
    }
}
