import Foundation
import PosternTestSupport
import Testing

struct EncodingTests {
    /// 日本語 in Shift-JIS.
    private static let japanese: [UInt8] = [0x93, 0xFA, 0x96, 0x7B, 0x8C, 0xEA]

    private func home(withFile bytes: [UInt8]) async throws -> Home {
        let home = try await Home.registered()
        try home.folder.write("file", bytes)
        return home
    }

    @Test func `an import reads the encoding that is named`() async throws {
        let home = try await home(withFile: Self.japanese)
        let outcome = try await home.postern("import", "file", "--encoding", "shift_jis")
        #expect(outcome.messages.isEmpty)
        #expect(try await home.json("todos").first?["title"] as? String == "日本語")
    }

    @Test func `a body file reads the encoding that is named`() async throws {
        let home = try await home(withFile: Self.japanese)
        try await home.succeed("posts", "add", "--title", "T", "--body-file", "file", "--encoding", "shift_jis")
        #expect(try await home.succeed("export").contains(#""body":"日本語""#))
    }

    @Test(arguments: ["import file", "posts add --title T --body-file file"])
    func `a file that is taken for Windows-1252 is read, and the command says so`(line: String) async throws {
        let home = try await home(withFile: [0x63, 0x61, 0x66, 0xE9])
        let outcome = try await home.run(Home.binary, line.components(separatedBy: " "))
        #expect(outcome.status == 0)
        #expect(outcome.messages.contains("read as Windows-1252"))
        #expect(outcome.messages.contains("--encoding"))
        #expect(try await home.succeed("export").contains("café"))
    }

    @Test(arguments: ["posts add --title T --body-file file", "posts edit 1 --body-file file", "import file"])
    func `a file in Shift-JIS is never garbled without a word`(line: String) async throws {
        let home = try await home(withFile: Self.japanese)
        try await home.succeed("posts", "add", "--title", "First")
        let outcome = try await home.run(Home.binary, line.components(separatedBy: " "))
        #expect(outcome.messages.contains("not UTF-8 at line 1, column 1, so it was read as Windows-1252"))
        #expect(outcome.messages.contains("--encoding"))
    }

    @Test(arguments: [("utf-8", "file, line 2, column 4: the text is not utf-8"), ("klingon", "no encoding called")])
    func `a wrong encoding is refused, and nothing is imported`(name: String, message: String) async throws {
        let home = try await home(withFile: Array("Sow\ncaf".utf8) + [0xE9, 0x0A])
        let outcome = try await home.postern("import", "file", "--encoding", name)
        #expect(outcome.status == 1)
        #expect(outcome.messages.contains(message))
        #expect(try await home.json("todos").isEmpty)
    }
}
