import PosternKit
import PosternKitTesting
import PosternTestSupport
import Testing

@MainActor
struct TextAreaTests {
    private func area(_ text: String, columns: Int = 10, keys: [Key] = []) -> TextArea {
        let area = TextArea()
        area.isFocused = true
        area.text.value = text
        _ = area.snapshot(columns: columns, rows: 3)
        keys.forEach(area.press)
        return area
    }

    @Test func `text wraps at words, between wide characters, and inside a word that is too long`() {
        let frame = area("one two three\n\n買い物リスト\nabcdefghijk", keys: [.alt(">")]).snapshot(columns: 10, rows: 7)
        #expect(frame.lines == ["one two", "three", "", "買い物リ", "スト", "abcdefghi", "jk"])
        #expect(frame.cursor == Point(x: 2, y: 6))
    }

    @Test(arguments: [
        ([Key.end, .down, .down, "X"], "abcd\nx\nabcdX ef"),
        ([.down, .control("k"), .control("k")], "abcd\nabcd ef"),
        ([.pageDown, .alt("f"), .enter, .up, "X"], "abcd\nx\nXabcd\n ef"),
        (["a", "b", " ", "c", "d", .alt("u")], "ab abcd\nx\nabcd ef"),
        ([.control("k"), "z", .alt("u"), .alt("u"), .alt("u"), .alt("e")], "\nx\nabcd ef"),
    ])
    func `keys move by rows, cut, and undo a word at a time`(keys: [Key], expected: String) {
        #expect(area("abcd\nx\nabcd ef", keys: keys).text.value == expected)
    }

    @Test func `line endings, tabs and Unicode forms stay as they came`() {
        let area = area("a\tb\r\ne\u{301}\rz\n", keys: [.end, "!", .enter])
        area.paste("1\n2")
        #expect(Array(area.text.value.utf8) == Array("a\tb!\r\n1\r\n2\r\ne\u{301}\rz\n".utf8))
        for key in [Key.home, .backspace] { area.press(key) }
        #expect(area.text.value.hasPrefix("a\tb!\r\n12\r\n"))
    }

    @Test func `text set from outside can be undone`() {
        let area = area("mine")
        area.text.value = "theirs"
        area.press(.alt("u"))
        #expect(area.text.value == "mine")
    }

    @Test func `ten megabytes, and a line of one, are edited at both ends`() {
        let line = String(repeating: "0123456789", count: 100_000)
        let text = String(repeating: "some words in a line\n", count: 450_000) + line
        let area = area(text, columns: 11, keys: ["<", .alt(">")])
        for key in [Key.up, .down, "a", "b", .backspace, ">"] {
            area.press(key)
            _ = area.snapshot(columns: 11, rows: 3)
        }
        #expect(area.snapshot(columns: 11, rows: 3).lines == ["0123456789", "0123456789", "a>"])
        #expect(area.text.value.utf8.count == text.utf8.count + 3)
    }

    @Test(arguments: 1...12)
    func `any run of edits keeps the cursor in view, and undoes to the very same bytes`(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let original = "a" + random.awkwardText(length: 40)
        let (area, field) = (area(original), TextField())
        (field.isFocused, field.text.value) = (true, original)
        let keys = area.usage.flatMap(\.defaultKeys) + [.up, .down, .pageUp, .pageDown, .enter, "x", "\u{301}", .space]
        for control in [area, field] as [any Control] {
            var columns = 12
            for step in 0..<150 {
                if step % 30 == 0 { columns = .random(in: 6...20, using: &random) }
                if step % 7 == 0 { control.paste(random.awkwardText(length: 3)) }
                control.press(keys[.random(in: keys.indices, using: &random)])
                #expect(control.snapshot(columns: columns, rows: 3).cursor != nil)
            }
            for _ in 0..<200 { control.press(.alt("u")) }
        }
        #expect(Array(area.text.value.utf8) == Array(original.utf8))
        #expect(Array(field.text.value.utf8) == Array(original.utf8))
    }
}
