import Glibc
import PosternPresentation
import PosternTestSupport
import Testing

@testable import PosternRenderer

struct InputDecoderTests {
    private static let samples: [(String, [InputEvent])] = [
        ("aé🍵", [.key("a"), .key("é"), .key("🍵")]),
        ("\r\t\u{7F}\u{12}", [.key(.enter), .key(.tab), .key(.backspace), .key(.control("r"))]),
        ("^[A^OB^[1;2C^[Z", [.key(.up), .key(.down), .key(.right), .key(.backTab)]),
        ("^[H^[1~^[7~^OF^[6~", [.key(.home), .key(.home), .key(.home), .key(.end), .key(.pageDown)]),
        ("^OP^[[A^[24~", [.key(.function(1)), .key(.function(1)), .key(.function(12))]),
        ("^b^^[A", [.key(.alt("b")), .key(.escape), .key(.up)]),
        ("^[200~dq\r\nmore^[A^[201~j", [.paste("dq\nmore\u{1B}[A"), .key("j")]),
        ("^[<0;3;2M^[<0;3;2m^[<65;1;1M", [.mouse(.click, at: Point(x: 2, y: 1)), .mouse(.wheelDown, at: .zero)]),
        ("^[1;5C^[1;3D^Oc^[1;5H", [.key(.alt("f")), .key(.alt("b")), .key(.alt("f")), .key(.alt("<"))]),
        ("^[3$x^OM", [.key(.delete), .key("x"), .key(.enter)]),
        ("^[M qd^[M#qd", [.mouse(.click, at: Point(x: 80, y: 67))]),
        ("^[?1;2c^[99999999999999999999~x", [.key("x")]),
    ]

    /// In the samples, `^` stands for the escape byte.
    @Test(arguments: samples)
    func `input means the same whole or a byte at a time`(text: String, events: [InputEvent]) {
        let bytes = text.utf8.map { $0 == UInt8(ascii: "^") ? 0x1B : $0 }
        var decoder = InputDecoder()
        #expect(decoder.decode(bytes) == events)
        #expect(bytes.flatMap { decoder.decode([$0]) } == events)
        #expect(!decoder.isWaiting)
    }

    @Test func `a lone escape byte becomes Esc only when the wait is over`() {
        var decoder = InputDecoder()
        #expect(decoder.decode([0x1B]).isEmpty)
        #expect(decoder.flush() == [.key(.escape)])
    }

    @Test func `Esc then Tab is Shift-Tab on the Linux console alone`() {
        var (console, other) = (InputDecoder(isLinuxConsole: true), InputDecoder())
        #expect(console.decode([0x1B, 0x09]) == [.key(.backTab)])
        #expect(other.decode([0x1B, 0x09]) == [.key(.escape), .key(.tab)])
    }

    @Test(arguments: [10, 11, 12, 16, 17, 100])
    func `a paste over the limit is dropped whole, and none of it becomes keys`(size: Int) {
        var decoder = InputDecoder(pasteLimit: 10)
        let text = String(repeating: "d", count: size)
        let events = decoder.decode("\u{1B}[200~\(text)\u{1B}[201~j\u{1B}[200~k\u{1B}[201~".utf8)
        #expect(events == [size > 10 ? .oversizedPaste : .paste(text), .key("j"), .paste("k")])
    }

    @Test(arguments: 1...50)
    func `random bytes mean the same however they are split, and cost no later key`(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let pieces = [
            "\u{1B}", "\u{1B}[", "\u{1B}O", "\u{1B}[<", "\u{1B}[200~", "\u{1B}[201~", ";", "0", "M", "~", "9999999999",
        ]
        let bytes = (0..<300).flatMap { _ -> [UInt8] in
            let index = Int.random(in: 0..<2 * pieces.count, using: &random)
            return index < pieces.count ? Array(pieces[index].utf8) : [.random(in: 0...255, using: &random)]
        }
        var (whole, split) = (InputDecoder(pasteLimit: 20), InputDecoder(pasteLimit: 20))
        #expect(whole.decode(bytes) + whole.flush() == bytes.flatMap { split.decode([$0]) } + split.flush())
        #expect(whole.decode("j".utf8) == [.key("j")])
    }

    @Test func `broken UTF-8 costs no later key`() {
        var decoder = InputDecoder()
        #expect(decoder.decode([0xFF, 0xE2, 0x61, 0xED, 0xA0, 0x80, 0x62]) == [.key("a"), .key("b")])
    }
}

@MainActor
struct InputReaderTests {
    @Test(.timeLimit(.minutes(1)))
    func `a reader delivers keys, then Esc after its delay, then the end of input`() async throws {
        var ends: [Int32] = [0, 0]
        try #require(pipe(&ends) == 0)
        let (batches, continuation) = AsyncStream<[InputEvent]>.makeStream()
        let reader = InputReader(descriptor: ends[0], escapeDelay: 1) { continuation.yield($0) }
        var iterator = batches.makeAsyncIterator()
        write(ends[1], "ab\u{1B}", 3)
        #expect(await iterator.next(isolation: #isolation) == [.key("a"), .key("b")])
        #expect(await iterator.next(isolation: #isolation) == [.key(.escape)])
        close(ends[1])
        #expect(await iterator.next(isolation: #isolation) == [.end(signal: SIGHUP)])
        withExtendedLifetime(reader) {}
    }
}

struct TerminalSettingsTests {
    @Test func `an unset or dumb TERM is refused`() {
        #expect(throws: TerminalError.unusableType(nil)) { try TerminalSettings { _ in nil } }
        #expect(throws: TerminalError.unusableType("dumb")) { try TerminalSettings { ["TERM": "dumb"][$0] } }
    }

    @Test func `ESCDELAY and NO_COLOR are honoured`() throws {
        let settings = try TerminalSettings { ["TERM": "xterm", "ESCDELAY": "250", "NO_COLOR": "1"][$0] }
        #expect(settings.escapeDelay == 250)
        #expect(!settings.allowsColor)
    }
}
