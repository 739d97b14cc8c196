import Foundation
import PosternSystem
import PosternTestSupport
import Testing

struct EditorCommandTests {
    /// What an editor of this name is handed. In the setting, `@` stands for its path, which has a space in it.
    private func arguments(of name: String, setting: String) async throws -> String {
        let folder = try TemporaryFolder()
        try FileManager.default.createDirectory(atPath: folder.path + "/my tools", withIntermediateDirectories: true)
        let script =
            "#!/bin/sh\nwhile [ $# -gt 1 ]; do seen=\"$seen$1 \"; shift; done\nprintf %s \"$seen$MOOD\" > \"$1\""
        let program = try folder.write("my tools/\(name)", script.utf8)
        try FileManager.default.setAttributes([.posixPermissions: 0o700], ofItemAtPath: program)
        let path = try folder.write("post.md", "".utf8)
        let desktop = Desktop(environment: ["EDITOR": setting.replacing("@", with: program), "PATH": "/usr/bin:/bin"])
        try await desktop.edit(fileAt: path, line: 7)
        return try String(contentsOfFile: path, encoding: .utf8)
    }

    @Test(arguments: [
        ("code", "@", "--wait "), ("code", "'@' -n", "-n --wait "), ("subl", "\"@\" -w", "-w "),
        ("gvim", "@", "--nofork +7 "), ("vim", "MOOD=calm '@' -c 'set tw=0'", "-c set tw=0 +7 calm"), ("ed", "@", ""),
    ])
    func `an editor is made to wait, and to start at the text`(name: String, setting: String, expected: String)
        async throws
    {
        #expect(try await arguments(of: name, setting: setting) == expected)
    }

    @Test func `an editor that is not installed is named`() async {
        await #expect(throws: Desktop.Failure.noEditor("no-such-editor 2>/dev/null")) {
            try await Desktop(environment: ["EDITOR": "no-such-editor 2>/dev/null"]).edit(fileAt: "post.md")
        }
    }
}
