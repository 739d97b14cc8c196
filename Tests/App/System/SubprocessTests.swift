import Foundation
import PosternSystem
import PosternTestSupport
import Testing

struct SubprocessTests {
    @Test func `input, output, messages and status all come through`() async throws {
        var shell = Subprocess(["sh", "-c", "cat; echo oops >&2; exit 3"], environment: [:])
        shell.input = "s3cret"
        let outcome = try await shell.run()
        #expect(outcome.status == 3 && outcome.output == "s3cret" && outcome.messages == "oops\n")
    }

    @Test func `a program that hangs is killed`() async {
        var sleeper = Subprocess(["sleep", "1000"], environment: [:])
        sleeper.timeout = .milliseconds(20)
        await #expect(throws: Subprocess.Failure.timedOut(program: "sleep")) { try await sleeper.run() }
    }

    @Test(arguments: ["file:///etc/passwd", "javascript:alert(1)", "--help", "https://a.example/\n"])
    func `only web and mail links are opened`(link: String) {
        #expect(throws: Desktop.Failure.unsafeLink) { try Desktop(environment: ["BROWSER": "true"]).open(link) }
    }

    @Test func `an editor may have arguments, and its file any name`() async throws {
        let folder = try TemporaryFolder()
        let path = try folder.write("a b; $(c).md", "old".utf8)
        try await Desktop(environment: ["EDITOR": "sed -i s/old/new/"]).edit(fileAt: path)
        #expect(try String(contentsOfFile: path, encoding: .utf8) == "new")
        await #expect(throws: Desktop.Failure.editorFailed("false", status: 1)) {
            try await Desktop(environment: ["VISUAL": "false", "EDITOR": "true"]).edit(fileAt: path)
        }
    }

    @Test func `with no browser, opening a link says what to do`() {
        let error = #expect(throws: Desktop.Failure.self) { try Desktop(environment: ["PATH": ""]).open("mailto:sam") }
        #expect(error?.description.contains("Set BROWSER") == true)
    }
}
