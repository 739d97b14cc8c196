import PosternKit
import PosternKitTesting
import PosternTestSupport
import Synchronization
import Testing

@MainActor
struct TextEditorTests {
    private final class CountingHighlighter: Highlighter {
        let bytesRead: Mutex<Int> = Mutex(0)

        func runs(in line: [UInt8], state: Int) -> [StyledRun] {
            bytesRead.withLock { $0 += line.count }
            return []
        }

        func state(after line: [UInt8], from state: Int) -> Int { runs(in: line, state: state).count }
    }

    /// The parts of the text that have a style.
    private func parts(of document: TextDocument, in style: TextStyle) -> [String] {
        let bytes = Array(document.text.utf8)
        let styles = document.styles(in: bytes.indices)
        return bytes.indices.split { styles[$0] != style || bytes[$0] == 0x0A }
            .map { String(decoding: bytes[$0], as: UTF8.self) }
    }

    @Test func `Markdown is highlighted, but not inside code`() {
        let text = "## Rye\n- a **big** *slow* [loaf](a.jpg) snake_case_name 2 * 3 * 4 `*x*`\n~~~\n# no\n~~~\n1. \\*b*"
        let document = TextDocument(text, highlighter: MarkdownHighlighter())
        #expect(parts(of: document, in: .heading) == ["## Rye"])
        #expect(parts(of: document, in: .strong) == ["big"])
        #expect(parts(of: document, in: TextStyle(.primary, .italic)) == ["slow"])
        #expect(parts(of: document, in: TextStyle(.link)) == ["loaf"])
        #expect(parts(of: document, in: TextStyle(.code)) == ["`*x*`", "# no"])
        #expect(parts(of: document, in: .accent) == ["-", "1."])
    }

    @Test func `opening a fence far above changes the lines below`() {
        let document = TextDocument(
            String(repeating: "a line\n", count: 2000) + "# End", highlighter: MarkdownHighlighter())
        #expect(parts(of: document, in: .heading) == ["# End"])
        document.insert("```\n")
        #expect(document.styles(in: 14_004..<14_005) == [TextStyle(.code)])
    }

    @Test(arguments: ["some words in a line\n", "one line with no end "])
    func `a key in a megabyte reads only what is near the screen`(piece: String) {
        let highlighter = CountingHighlighter()
        let editor = TextEditor(TextDocument(String(repeating: piece, count: 50_000), highlighter: highlighter))
        editor.press(.alt(">"))
        _ = editor.snapshot(columns: 80, rows: 24)
        highlighter.bytesRead.withLock { $0 = 0 }
        editor.press("x")
        _ = editor.snapshot(columns: 80, rows: 24)
        _ = editor.document.passage(reach: 2000)
        #expect(highlighter.bytesRead.withLock { $0 } < 30_000)
    }

    @Test(arguments: [
        ("", 0), ("a [dark rye](https://a.example/b_c?d=1) (loaf)", 4), ("# Don't  stop - *now*, 3.14", 4),
        ("see https://a.example/b-c", 2), ("買い物 list", 4),
        ("cafe\u{301}s 'so' | ---", 2),
    ])
    func `marks are not words`(text: String, count: Int) {
        #expect(TextDocument(text).wordCount == count)
    }

    @Test(arguments: 1...10)
    func `the edits, the count and the styles follow any run of keys`(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let document = TextDocument(random.awkwardText(length: 60), highlighter: MarkdownHighlighter())
        var copy = Array(document.text.utf8)
        let subscription = document.$lastEdit.observeChanges { edit in
            if let edit { copy.replaceSubrange(edit.range, with: edit.text.utf8) }
        }
        let editor = TextEditor(document)
        let keys =
            editor.usage.flatMap(\.defaultKeys)
            + "*_`[]()<!-.a é\u{301}".unicodeScalars.map { .character(Character($0)) }
        for step in 0..<300 {
            if step % 11 == 0 { editor.paste(random.awkwardText(length: 3) + "\n```") }
            if step % 50 == 0 { document.replaceText(with: "a" + document.text.dropFirst(2)) }
            if step % 40 == 0 { document.find(random.awkwardText(length: 1), from: step) }
            editor.press(keys[.random(in: keys.indices, using: &random)])
            _ = editor.snapshot(columns: 14, rows: 4)
            _ = document.passage(reach: 20)
        }
        #expect(copy == Array(document.text.utf8))
        #expect(document.wordCount == TextDocument(document.text).wordCount)
        subscription.cancel()
    }

    @Test func `finding ignores case, and wraps around both ways`() {
        let document = TextDocument("Été, summer, éTÉ")
        #expect(document.find("été", from: 1))
        #expect(document.cursor == 15)
        #expect(parts(of: document, in: TextStyle(.primary, .reverse)) == ["Été"])
        document.findAgain()
        #expect(document.cursor == 0)
        document.findAgain(backwards: true)
        #expect(document.cursor == 15)
        #expect(!document.find("winter", from: 0))
    }

    @Test func `the cursor stays with its words when the text is replaced`() {
        let document = TextDocument("one two three")
        document.moveCursor(to: 8)
        document.replaceText(with: "one and two three")
        document.insert("|")
        #expect(document.text == "one and two |three")
    }

    @Test(arguments: [("", "P\n\n"), ("a", "a\n\nP\n\n"), ("a\n", "a\n\nP\n\n"), ("a\r\n\r\n", "a\r\n\r\nP\r\n\r\n")])
    func `a paragraph is set apart from the text before it`(text: String, expected: String) {
        let document = TextDocument(text)
        document.moveCursor(to: .max)
        document.insertParagraph("P")
        #expect(document.text == expected)
    }

    @Test func `a passage is drawn around the place that matters`() {
        let lines = (1...9).map { Paragraph("\($0)") }
        let view = PassageView(Observable(Passage(leading: Array(lines[..<5]), trailing: Array(lines[5...]))))
        #expect(view.snapshot(columns: 4, rows: 3).lines == ["4", "5", "6"])
        #expect(view.snapshot(columns: 0, rows: 0).lines == [])
    }

    @Test func `a passage is whole paragraphs, and a block of code is one`() {
        let text = "far away\n\nnear\n\n```\na\n\nb\n```\n\nafter\n"
        let document = TextDocument(text, highlighter: MarkdownHighlighter())
        document.find("a\n\nb", from: 0)
        let passage = document.passage(reach: 11)
        #expect(passage.before == "near\n\n")
        #expect(passage.current == "```\na\n\nb\n```\n\n")
        #expect(passage.after == "after\n")
    }
}
