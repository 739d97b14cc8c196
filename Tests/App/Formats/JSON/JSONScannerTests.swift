import PosternJSON
import Testing

struct JSONScannerTests {
    private static let sample: String =
        #"{"a":[1,-2.5e+3,true,false,null],"é😀":"x\n\"\\\/\u00e9\ud83d\ude00y","b":{},"id":12345678901234567890}"#

    private func parse(_ text: String) throws -> JSONValue { try JSONValue(parsing: Array(text.utf8)) }

    @Test func `reads every kind of value, keeping the order of keys and the digits of numbers`() throws {
        let expected: JSONValue = [
            "a": .array([.number("1"), .number("-2.5e+3"), .bool(true), .bool(false), .null]),
            "é😀": .string("x\n\"\\/é😀y"), "b": [:], "id": .number("12345678901234567890"),
        ]
        #expect(try parse(Self.sample) == expected)
    }

    @Test func `a text that arrives a character at a time reads the same`() throws {
        var pieces = Self.sample.unicodeScalars.map { Array($0.utf8) }[...]
        var scanner = JSONScanner { pieces.popFirst() ?? [] }
        #expect(try scanner.readValue() == parse(Self.sample))
    }

    @Test func `a text cut at any place is reported as cut off there, read or skipped`() throws {
        let scalars = Self.sample.unicodeScalars
        for count in 0..<scalars.count {
            let text = String(scalars.prefix(count))
            let error = try #require(throws: JSONError.self) { try parse(text) }
            #expect(error.description.hasPrefix("line 1, column \(count + 1): the text is cut off"))
            var scanner = JSONScanner(bytes: Array(text.utf8))
            #expect(throws: error) { try scanner.skipValue() }
        }
    }

    @Test(arguments: [
        ("[1,\r\n 2,\r\n ]", #"line 3, column 2: unexpected character "]"; expected a value"#),
        ("[\r1\r2]", #"line 3, column 1: unexpected character "2"; expected a comma or ]"#),
        (#"{"é😀" 1}"#, #"line 1, column 7: unexpected character "1"; expected a colon"#),
        ("{“a”:1}", #"line 1, column 2: unexpected character "“"; expected a key in quotes"#),
        ("[\"a\nb\"]", #"line 1, column 4: unexpected character "\n"; expected a closing quote"#),
        (#"["C:\Users"]"#, #"line 1, column 5: bad escape in a string; a backslash itself is written \\"#),
        ("[01]", #"line 1, column 3: unexpected character "1"; expected a comma or ]"#),
        ("[1.]", #"line 1, column 4: unexpected character "]"; expected a digit"#),
        ("{}\n{}", "line 2, column 1: there is more text after the end of the JSON"),
    ])
    func `a fault is named with its line and column`(text: String, message: String) {
        #expect(#expect(throws: JSONError.self) { try parse(text) }?.description == message)
    }

    @Test func `nesting is read up to its limit and refused past it`() throws {
        let limit = JSONScanner.depthLimit
        let deepest = String(repeating: "[", count: limit) + String(repeating: "]", count: limit)
        #expect(try parse(deepest).serialized() == deepest)
        #expect(
            #expect(throws: JSONError.self) { try parse(String(repeating: "[", count: 100_000)) }?.cause == .tooDeep)
    }

    @Test func `a string that never ends is refused at the size limit`() {
        var pieces = [Array("\"".utf8)]
        var scanner = JSONScanner { pieces.popLast() ?? Array(repeating: UInt8(ascii: "a"), count: 1 << 20) }
        #expect(#expect(throws: JSONError.self) { try scanner.readValue() }?.cause == .tooLarge)
    }

    @Test func `half a surrogate pair becomes a replacement character`() throws {
        #expect(try parse(#""\ud83d!""#) == .string("\u{FFFD}!"))
    }

    @Test func `written text holds no control character and reads back`() throws {
        let value = JSONValue.string("\u{1B}[2J\u{7F}\u{9B}\u{202E}\t\"é\"\u{301}")
        #expect(value.serialized() == #""\u001b[2J\u007f\u009b\u202e\t\"é\""# + "\u{301}\"")
        #expect(try parse(value.serialized()) == value)
    }

    @Test func `indented output has a line for each member`() {
        let value: JSONValue = ["b": .array([.null]), "a": .array([])]
        #expect(value.serialized() == #"{"b":[null],"a":[]}"#)
        #expect(value.serialized(.indented()) == "{\n  \"b\": [\n    null\n  ],\n  \"a\": []\n}")
    }
}
