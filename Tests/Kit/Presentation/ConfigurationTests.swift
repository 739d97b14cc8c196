import PosternPresentation
import PosternTestSupport
import Testing

struct ConfigurationTests {
    private static let sample = """
        // Mine
        {
          colors: { accent: 'Magenta', link: 33, code: "#ff8700", }, /* and */
          "keys": { page-down: ["ctrl-f", "\\u0020"], sync: "é", suspend: [] },
        }

        """
    private static let expected = Configuration(
        keyMap: KeyMap(overrides: ["page-down": [.control("f"), .space], "sync": ["é"], "suspend": []]),
        colors: [.accent: .magenta, .link: .palette(33), .code: .palette(208)])

    private func load(_ bytes: [UInt8]?) throws -> Configuration {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        if let bytes { try folder.write("config.json5", bytes) }
        return Configuration(
            appID: AppID(name: "app", environment: ["APP_HOME": folder.path]),
            actions: [Action("sync", keys: ["r"], help: "Sync")])
    }

    @Test func `the file reads the same however an editor saved it`() throws {
        let text = Self.sample
        let forms: [[UInt8]] = [
            Array(text.utf8), Array("\u{FEFF}\(text)".utf8), Array(text.replacing("\n", with: "\r\n").utf8),
            Array(text.replacing("\n", with: "\r").utf8),
            "\u{FEFF}\(text)".utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] },
        ]
        for bytes in forms { #expect(try load(bytes) == Self.expected) }
    }

    @Test func `no file, or only comments, means the defaults`() throws {
        #expect(try load(nil) == Configuration())
        #expect(try load(Array("// later".utf8)) == Configuration())
    }

    @Test(arguments: [
        (
            "{keys: {quit: 'x',\n  snyc: 'y'}}",
            #"line 2, column 3: There is no action called "snyc". Did you mean sync?"#
        ),
        ("{kyes: {}}", "Did you mean keys?"),
        ("{keys: {up: ['ctl-p']}}", "column 14: There is no key called \"ctl-p\". Did you mean ctrl-p?"),
        ("{keys: {up: 'ctrl-i'}}", "Terminals send ctrl-i as tab"),
        ("{keys: {up: 'a', up: 'b'}}", "given twice"),
        ("{colors: {acent: red}}", "Did you mean accent?"),
        ("{colors: {accent: 'gren'}}", "Did you mean green?"),
        ("{colors: {accent: 256}}", "0 to 255"),
        ("{colors: {accent: '\u{1B}[2J'}}", #""\u{1B}[2J""#),
        ("{colors: []}", "Expected {"),
        ("{keys: {up: 'a' down: 'b'}}", "column 17: Expected a comma or }"),
        ("{keys: {up: “a”}}", "straight quotes"),
        ("{keys: {up: 'a}}", "column 13: This quote is never closed"),
        ("{ /* keys", "comment is never closed"),
        ("{keys: {", "the file ends"),
        (String(repeating: "[", count: 100), "nested too deeply"),
    ])
    func `a mistake is placed and named, and leaves the defaults`(text: String, message: String) throws {
        let configuration = try load(Array(text.utf8))
        let problem = try #require(configuration.problem)
        #expect(problem.contains("config.json5, line ") && problem.contains(message))
        #expect(configuration.keyMap == KeyMap() && configuration.colors.isEmpty)
    }

    @Test func `a file cut off anywhere is a problem, never half a configuration`() throws {
        let bytes = Array(Self.sample.utf8)
        for count in 9..<bytes.count - 1 { #expect(try load(Array(bytes.prefix(count))).problem != nil) }
    }
}
