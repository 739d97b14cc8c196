import Foundation
import PosternSystem
import PosternTestSupport
import Testing

struct DesktopTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    /// Adds a program that notes its arguments and its input.
    private func install(_ name: String) async throws {
        let source = try folder.write("source", "#!/bin/sh\n{ echo \"$*\"; /bin/cat; } >\(folder.path)/noted\n".utf8)
        // A script that this process wrote could still be open in a child of another test, and so fail to run.
        _ = try await Subprocess(["/usr/bin/install", source, "\(folder.path)/\(name)"], environment: [:]).run()
    }

    @Test(arguments: [("wl-copy", ""), ("xclip", "-selection clipboard"), ("tmux", "load-buffer -w -")])
    func `copied text reaches whichever program is there as its input`(name: String, arguments: String) async throws {
        try await install(name)
        let desktop = Desktop(environment: ["PATH": folder.path, "WAYLAND_DISPLAY": "w", "DISPLAY": "d", "TMUX": "t"])
        #expect(await desktop.copy("-n $(echo a); 'é'"))
        #expect(
            try String(contentsOfFile: folder.path + "/noted", encoding: .utf8) == "\(arguments)\n-n $(echo a); 'é'")
    }

    @Test func `a program is not run without its display`() async throws {
        try await install("xclip")
        #expect(await Desktop(environment: ["PATH": folder.path]).copy("a") == false)
    }

    @Test func `there is no viewer of pictures without chafa`() {
        #expect(throws: PictureViewer.Failure.notInstalled) {
            try PictureViewer(on: Desktop(environment: ["PATH": folder.path]))
        }
    }
}
