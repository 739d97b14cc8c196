import PosternModel
import PosternTestSupport
import Testing

struct TextMergeTests {
    /// Three texts in which every added line is unique. Some lines of the base are empty, or repeated.
    private struct Sample {
        let base: [String]
        let mine: [String]
        let theirs: [String]

        init(seed: Int) {
            var random = SeededGenerator(seed: seed)
            let count = Int.random(in: 1...14, using: &random)
            let lines = (0..<count).map {
                ["", "again", "base\($0)", "base\($0)"][Int.random(in: 0..<4, using: &random)]
            }
            func edit(by side: String) -> [String] {
                lines.enumerated().flatMap { number, line -> [String] in
                    switch Int.random(in: 0..<12, using: &random) {
                    case 0: []
                    case 1: ["\(side)\(number)"]
                    case 2: [line, "\(side)\(number)"]
                    case 3: ["\(side)\(number)", "", line]
                    default: [line]
                    }
                }
            }
            base = lines
            mine = edit(by: "mine")
            theirs = edit(by: "theirs")
        }

        func merge(_ mine: [String], _ theirs: [String]) -> TextMerge {
            let texts = [base, mine, theirs].map { $0.joined(separator: "\n") }
            return TextMerge(base: texts[0], mine: texts[1], theirs: texts[2])
        }
    }

    private static let samples: [Sample] = (1...500).map(Sample.init)

    @Test(arguments: ["\n", "\r\n"])
    func `a block comes whole from one side`(ending: String) {
        func block(_ name: String, _ html: String) -> [String] {
            ["<!-- wp:\(name) -->", html, "<!-- /wp:\(name) -->"]
        }
        func text(_ first: [String], _ second: String = "Two") -> String {
            (first + [""] + block("paragraph", "<p>\(second)</p>")).joined(separator: ending)
        }
        let mine = block("paragraph", "<p>One mine</p>")
        let theirs = block("heading", "<h2>One theirs</h2>")
        let merge = TextMerge(base: text(block("paragraph", "<p>One</p>")), mine: text(mine), theirs: text(theirs, "2"))
        #expect(merge.mine == text(mine, "2"))
        #expect(merge.theirs == text(theirs, "2"))

        let other = block("paragraph", "<p>One theirs</p>")
        let hunks = TextConflict(mine: text(mine), theirs: text(other)).hunks
        #expect(hunks.map(\.mine) == [mine])
        #expect(hunks.map(\.theirs) == [other])
    }

    @Test(arguments: [
        ["a\n\nb\n\nc\n", "A\n\nb\n\nc\n", "a\n\nb\n\nC\n", "A\n\nb\n\nC\n"],
        ["a\nb", "A\nb", "a\nB", "A\nB"],
        ["a\nb", "a\nB", "a\nb\nc", "a\nB\nc"],
        ["a\nb\nc", "a\nc", "a\nb\nC", "a\nC"],
        ["a\nb", "A\nb", "A\nB", "A\nB"],
        ["a\r\nb", "a\r\nB", "a\r\nb\r\nc", "a\r\nB\r\nc"],
        ["a\nb\nc", "A\nb\nc", "a\r\nb\r\nC", "A\r\nb\r\nC"],
        ["a\r\nb\nc", "A\r\nb\nc", "a\r\nb\nC\n", "A\r\nb\nC\n"],
        ["caf\u{E9}\nb", "cafe\u{301}\nb", "caf\u{E9}\nB", "cafe\u{301}\nB"],
        ["a\n\u{301}b\nc", "A\n\u{301}b\nc", "a\n\u{301}b\nC", "A\n\u{301}b\nC"],
    ])
    func `changes that do not overlap are joined, byte for byte`(texts: [String]) {
        let merge = TextMerge(base: texts[0], mine: texts[1], theirs: texts[2])
        #expect(merge.mine.hasSameBytes(as: merge.theirs))
        #expect(Array(merge.mine.utf8) == Array(texts[3].utf8))
    }

    @Test(arguments: [
        ["a\nb", "a\nmine\nb", "a\ntheirs\nb"], ["a\nb\nc", "a\nc", "a\nB\nc"], ["", "mine\n", "theirs"],
    ])
    func `changes of one place conflict`(texts: [String]) {
        let merge = TextMerge(base: texts[0], mine: texts[1], theirs: texts[2])
        #expect([merge.mine, merge.theirs] == [texts[1], texts[2]])
    }

    @Test func `both sides of a conflict have the changes that do not overlap`() {
        let merge = TextMerge(base: "a\nb\nc", mine: "A\nmine\nc", theirs: "a\ntheirs\nC")
        #expect(merge.mine == "A\nmine\nC")
        #expect(merge.theirs == "A\ntheirs\nC")
    }

    @Test(arguments: ["A\n\nnew words here\n\nc", "A\n\nnew words here!\n\nc", "a\n\nnew words here\n\nC"])
    func `a paragraph that both sides have added is not doubled`(theirs: String) {
        let merge = TextMerge(base: "a\n\nc", mine: "a\n\nnew words here\n\nc", theirs: theirs)
        #expect(merge.mine.ranges(of: "new words").count == 1)
        #expect(merge.theirs.ranges(of: "new words").count == 1)
    }

    @Test func `edits far apart are joined in a long text whose lines are all alike`() {
        var lines = Array(repeating: ["The same again.", ""], count: 5000).flatMap { $0 }
        let base = lines.joined(separator: "\n")
        var theirs = lines
        theirs[5000] = "Theirs."
        lines[10] = "Mine."
        lines[9990] = "Mine too."
        let merge = TextMerge(base: base, mine: lines.joined(separator: "\n"), theirs: theirs.joined(separator: "\n"))
        lines[5000] = "Theirs."
        #expect(merge.mine.hasSameBytes(as: merge.theirs))
        #expect(merge.mine.exactLines.elementsEqual(lines))
    }

    @Test func `one side unchanged gives the other`() {
        for sample in Self.samples {
            #expect(sample.merge(sample.mine, sample.base).theirs == sample.mine.joined(separator: "\n"))
            #expect(sample.merge(sample.base, sample.theirs).mine == sample.theirs.joined(separator: "\n"))
        }
    }

    @Test func `it does not matter which side is mine`() {
        for sample in Self.samples {
            #expect(sample.merge(sample.mine, sample.theirs).mine == sample.merge(sample.theirs, sample.mine).theirs)
        }
    }

    @Test func `no line that a side added is lost or doubled`() {
        for sample in Self.samples {
            let merge = sample.merge(sample.mine, sample.theirs)
            let conflict = TextConflict(mine: merge.mine, theirs: merge.theirs)
            let both = conflict.text(with: conflict.hunks.map(conflict.both)).exactLines
            for (side, added, result) in [("mine", sample.mine, merge.mine), ("theirs", sample.theirs, merge.theirs)] {
                let expected = added.filter { $0.hasPrefix(side) }
                #expect(result.exactLines.filter { $0.hasPrefix(side) } == expected)
                #expect(Set(both).isSuperset(of: expected))
            }
        }
    }

    @Test(arguments: ["\n", "\r\n"])
    func `taking one side of every hunk gives that side`(ending: String) {
        for sample in Self.samples {
            let mine = sample.mine.joined(separator: ending)
            let theirs = sample.theirs.joined(separator: ending)
            let conflict = TextConflict(mine: mine, theirs: theirs)
            #expect(conflict.text(with: conflict.hunks.map(\.mine)) == mine)
            #expect(conflict.text(with: conflict.hunks.map(\.theirs)) == theirs)
        }
    }

    @Test func `taking both keeps each side's new paragraphs together`() {
        let conflict = TextConflict(mine: "start\n\none\n\ntwo\n", theirs: "start\n\nuno\n\ndos\n")
        #expect(conflict.text(with: conflict.hunks.map(conflict.both)) == "start\n\none\n\ntwo\n\nuno\n\ndos\n")
    }
}
