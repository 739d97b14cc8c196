import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct TextFieldTests {
    private func field(_ text: String, isSecure: Bool = false, keys: [Key] = []) -> TextField {
        let field = TextField(placeholder: "name", isSecure: isSecure)
        field.isFocused = true
        field.text.value = text
        keys.forEach(field.press)
        return field
    }

    @Test(arguments: [
        ([Key.control("w")], "one two "),
        ([.alt("b"), .control("u")], "three"),
        ([.home, .alt("f"), .control("k")], "one"),
        ([.control("a"), .alt("d"), .delete, .end, " ", .control("y")], "two three one"),
        ([.right, .delete, .home, .left, .backspace, "x"], "xone two three"),
    ])
    func `the keys of readline edit the line`(keys: [Key], expected: String) {
        #expect(field("one two three", keys: keys).text.value == expected)
    }

    @Test func `a mark joins its letter and is deleted with it`() {
        #expect(field("Cafe", keys: ["\u{301}", .left, "x"]).text.value == "Cafxe\u{301}")
        #expect(field("Cafe\u{301}", keys: [.backspace]).text.value == "Caf")
    }

    @Test func `a paste is inserted as one line`() {
        let field = field("<>", keys: [.left])
        field.paste("dq\nmore\n")
        #expect(field.text.value == "<dq more>")
    }

    @Test func `long text scrolls to keep the cursor in view`() {
        let field = field("ab買い物")
        let atEnd = field.snapshot(columns: 6, rows: 1)
        #expect(atEnd.lines == ["い物"])
        #expect(atEnd.cursor == Point(x: 4, y: 0))
        field.press(.home)
        #expect(field.snapshot(columns: 6, rows: 1).lines == ["ab買…"])
    }

    @Test func `a secret is hidden and an empty field shows its placeholder`() {
        #expect(field("買b", isSecure: true).snapshot(columns: 9, rows: 1).lines == ["••"])
        #expect(field("").snapshot(columns: 9, rows: 1).lines == ["name"])
    }

    @Test func `a placeholder differs from typed text by more than its colour`() {
        let field = TextField(placeholder: "every month")
        #expect(field.snapshot(columns: 20, rows: 1).style(at: Point(x: 3, y: 0))?.attributes.contains(.italic) == true)
        field.paste("every week")
        #expect(
            field.snapshot(columns: 20, rows: 1).style(at: Point(x: 3, y: 0))?.attributes.contains(.italic) == false)
    }
}
