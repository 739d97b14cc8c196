import PosternXML
import Testing

struct XMLTests {
    @Test func `names are matched by namespace whatever the prefix`() throws {
        let xml =
            "\n<?xml version='1.0'?><d:a xmlns:d='DAV:'><b xmlns='DAV:' n='x&amp;y'>é&lt;<![CDATA[&]]></b><b/></d:a>"
        let root = try XMLTree.parse(xml.utf8)
        #expect(root.name == .init("a", in: "DAV:"))
        #expect(root.children(named: .init("b", in: "DAV:")).map(\.text) == ["é<&"])
        #expect(root[.init("b", in: "DAV:")]?.attributes == ["n": "x&y"])
        #expect(root[.init("b")]?.text == "")
    }

    @Test func `what XML forbids spoils no other element`() throws {
        let root = try XMLTree.parse(Array("<a><b>x\u{1B}&#1;\0</b><b>ok&#13;</b><b>".utf8) + [0xFF] + "</b></a>".utf8)
        #expect(root.children.map(\.text) == ["x\u{1B}\u{1}\0", "ok\r", "\u{FFFD}"])
        #expect(root.children.map(\.isRepaired) == [true, false, true])
    }

    @Test(arguments: ["", "<a><b>x</b>", "<a></b>", "plain", "<a>&e;</a>"])
    func `a broken document is refused`(xml: String) {
        #expect(throws: XMLError.malformed(line: 1)) { try XMLTree.parse(xml.utf8) }
    }

    @Test func `entities cannot be defined and nesting is limited`() {
        #expect(throws: XMLError.hasDocumentType) { try XMLTree.parse("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>".utf8) }
        #expect(throws: XMLError.tooDeep) { try XMLTree.parse(String(repeating: "<a>", count: 10_000).utf8) }
    }

    @Test func `escaped text comes back as it was`() throws {
        let text = "<a & 'b'> \"c\"\r"
        let root = try XMLTree.parse("<a v='\(text.xmlEscaped)'>\(text.xmlEscaped)</a>".utf8)
        #expect(root.text == text && root.attributes["v"] == text)
    }
}
