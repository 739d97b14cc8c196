import PosternTestSupport
import Testing

@testable import PosternText

struct TextFileTests {
    private static let text: String = "[café “€” 😀]"
    /// 日本語 in Shift-JIS.
    private static let japanese: [UInt8] = [0x93, 0xFA, 0x96, 0x7B, 0x8C, 0xEA]

    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    private func file(_ bytes: [UInt8], encoding: String? = nil) throws -> TextFile {
        try TextFile(path: folder.write("text", bytes), encoding: encoding)
    }

    private static func forms(of text: String) -> [(encoding: String, bytes: [UInt8])] {
        let units = text.utf16.map { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
        return [
            ("UTF-8", Array(text.utf8)), ("UTF-16BE", units.flatMap { $0 }),
            ("UTF-16LE", units.flatMap { $0.reversed() }),
        ]
    }

    @Test(arguments: ["", "\u{FEFF}"])
    func `UTF-8 and UTF-16 are read with no name and no notice, with or without a mark`(mark: String) throws {
        let long = String(repeating: Self.text, count: 10_000)
        for (_, bytes) in Self.forms(of: mark + long) {
            let file = try file(bytes)
            #expect(try file.body() == long)
            #expect(file.notice == nil)
        }
    }

    @Test(arguments: [1, 2, 3, 5, 100])
    func `it does not matter where a piece ends`(size: Int) throws {
        for (encoding, bytes) in Self.forms(of: Self.text) {
            var pieces = stride(from: 0, to: bytes.count, by: size).map { Array(bytes[$0...].prefix(size)) }[...]
            let decoder = try #require(TextDecoder(encoding: encoding) { pieces.popFirst() ?? [] })
            var text: [UInt8] = []
            while case let piece = try decoder.next(), !piece.isEmpty { text += piece }
            #expect(text == Array(Self.text.utf8))
        }
    }

    @Test func `what is not UTF-8 is taken for Windows-1252, and says so`() throws {
        let lines = String(repeating: "plain\n", count: 20_000)
        let file = try file(Array(lines.utf8) + [0x61, 0x93, 0x80, 0x94, 0x9F, 0xFF, 0xE9])
        #expect(try file.body() == lines + "a“€”Ÿÿé")
        #expect(file.notice?.contains("is not UTF-8 at line 20001, column 2, so it was read as Windows-1252") == true)
    }

    @Test func `a named encoding is read with no notice`() throws {
        let file = try file(Self.japanese, encoding: "shift_jis")
        #expect(try file.body() == "日本語")
        #expect(file.notice == nil)
    }

    @Test func `a last letter that could have taken an accent is kept`() throws {
        #expect(try file(Array("ba".utf8), encoding: "windows-1258").body() == "ba")
    }

    @Test(
        arguments: [
            ([0x61, 0x0A, 0x62, 0xE9, 0x63], "utf-8", "line 2, column 2: the text is not utf-8"),
            ([0x61, 0xC3], "utf-8", "line 1, column 2: the text is not utf-8"),
            ([0x93, 0xFA, 0x96], "shift_jis", "line 1, column 2: the text is not shift_jis"),
            ([0xEF, 0xBB, 0xBF, 0x61, 0xE9, 0x62], nil, "line 1, column 2: the text is not UTF-8."),
            ([0x61, 0x0A, 0x81, 0x41], nil, "line 2, column 1: the text is not UTF-8 or Windows-1252"),
        ] as [([UInt8], String?, String)])
    func `wrong bytes are refused with their place`(bytes: [UInt8], encoding: String?, message: String) {
        let error = #expect(throws: FileError.self) { try file(bytes, encoding: encoding).body() }
        #expect(error?.description.contains(message) == true)
    }

    @Test(arguments: ["klingon", ""])
    func `an unknown encoding is refused`(name: String) {
        #expect(throws: FileError.unknownEncoding(name)) { try file([], encoding: name) }
    }

    @Test(arguments: [[], [0xEF, 0xBB, 0xBF], [0xFF, 0xFE]] as [[UInt8]])
    func `an empty file has no text`(bytes: [UInt8]) throws {
        #expect(try file(bytes).body().isEmpty)
    }
}
