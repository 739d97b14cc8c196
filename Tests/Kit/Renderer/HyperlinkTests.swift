import PosternPresentation
import Testing

@testable import PosternRenderer

struct HyperlinkTests {
    private let painter = DecorationPainter(showsLinks: true, showsStrikes: true, colorCount: 256)

    private func frame(link: String?, style: Style = Style()) -> CellBuffer {
        let frame = CellBuffer(size: Size(width: 8, height: 2))
        Canvas(frame).write("map", at: Point(x: 2, y: 1), style: style)
        Canvas(frame).decorate(Rect(x: 2, y: 1, width: 3, height: 1), link: link)
        return frame
    }

    @Test(arguments: [
        "file:///notes", "javascript:x", "/relative", "https://a.test/\u{1B}\\", "https://a.test/\u{7}",
        "https://a.test/\u{9C}", "https://a.test/" + String(repeating: "é", count: 900),
    ])
    func `an address that is not safe is no hyperlink`(link: String) {
        #expect(painter.sequence(for: frame(link: link), rows: [1]) == "")
    }

    @Test func `a link is painted in its style, with its address in ASCII`() {
        let frame = frame(link: "https://a.test/é b", style: Style(foreground: .cyan, attributes: .underline))
        let sequence = painter.sequence(for: frame, rows: [1]).replacing("\u{1B}", with: "^")
        #expect(sequence == #"^7^[2;3H^[0;4;36m^]8;;https://a.test/%C3%A9%20b^\map^]8;;^\^8"#)
    }

    @Test func `nothing is sent to a terminal that lacks the sequences`() {
        let plain = DecorationPainter(showsLinks: false, showsStrikes: false, colorCount: 8)
        #expect(plain.sequence(for: frame(link: "https://a.test", style: Style(attributes: .strike)), rows: [1]) == "")
    }

    @Test func `a row is painted again only if it or its link has changed`() {
        let old = frame(link: "https://a.test")
        #expect(painter.staleRows(from: old, to: frame(link: "https://a.test")) == [])
        #expect(painter.staleRows(from: old, to: frame(link: "https://b.test")) == [1])
    }

    @Test func `what is drawn over a link is not part of it`() {
        let frame = frame(link: "https://a.test")
        #expect(frame.link(at: Point(x: 3, y: 1)) == "https://a.test")
        Canvas(frame).write("x", at: Point(x: 3, y: 1))
        #expect(frame.link(at: Point(x: 3, y: 1)) == nil)
    }

    @Test(arguments: [
        (["TERM": "xterm-kitty"], true), (["TERM": "xterm-256color", "VTE_VERSION": "7006"], true),
        (["TERM": "screen", "TMUX": "x"], true), (["TERM": "xterm", "FORCE_HYPERLINK": "1"], true),
        (["TERM": "xterm-256color"], false), (["TERM": "xterm", "VTE_VERSION": "4600"], false),
        (["TERM": "linux", "VTE_VERSION": "7006"], false), (["TERM": "screen", "TMUX": "x", "STY": "x"], false),
        (["TERM": "foot", "FORCE_HYPERLINK": "0"], false),
    ])
    func `only a known terminal gets hyperlinks`(environment: [String: String], isSupported: Bool) {
        #expect(Hyperlink.isSupported { environment[$0] } == isSupported)
    }
}
