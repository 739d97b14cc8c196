import Foundation
import PosternTestSupport
import Testing

struct ManualTests {
    @Test func `every command is in the man page, and has help with an example`() async throws {
        let home = try Home()
        let names = try await home.succeed("--help").matches(of: /\n  postern ([a-z]+(?: [a-z]+(?= ))?)/).map {
            String($0.1)
        }
        try home.folder.write("postern.1", try await home.succeed("manual").utf8)
        let page = try await home.run("/usr/bin/groff", ["-man", "-Tascii", "-P-cbou", "-ww", "postern.1"])
        #expect(page.messages == "" && names.contains("todos done") && page.output.contains("Tick a to-do"))
        for name in names {
            let help = try await home.run(Home.binary, name.split(separator: " ").map(String.init) + ["--help"])
            #expect(help.output.contains("Example:\n  postern \(name)") && page.output.contains("postern \(name)"))
        }
    }

    @Test(arguments: [
        ("bash", "bash --norc", "source postern.bash"),
        ("zsh", "zsh -f", "mv postern.zsh _postern; fpath+=($PWD); autoload compinit; compinit -u"),
        ("fish", "fish --no-config", "source postern.fish"),
    ])
    func `a shell completes commands, options, choices and accounts`(name: String, shell: String, setup: String)
        async throws
    {
        let home = try await Home.registered()
        try home.folder.write("postern.\(name)", try await home.succeed("completions", name).utf8)
        try await Tmux.session(in: home, columns: 120) { tmux in
            try await tmux.enter("\(shell)")
            try await tmux.enter("\(setup); printf 'lo%s\\n' aded")
            try await tmux.wait(for: "loaded")
            try await tmux.type("postern pos\tad\t--form\tmark\t--acc\ts\t")
            try await tmux.wait(for: "postern posts add --format markdown --account sam")
        }
    }

    @Test func `output into a closed pipe ends quietly`() async throws {
        let home = try await Home.registered()
        let posts = (1...3000).map {
            #"{"title": "A title that is long enough to fill a pipe, number \#($0)", "body": ""}"#
        }
        try await home.succeed("import", "-", input: "[\(posts.joined(separator: ","))]")
        let outcome = try await home.run(
            "/bin/bash", ["-o", "pipefail", "-c", #""$0" posts --json | head -1"#, Home.binary])
        #expect(outcome.status == 0 && outcome.output == "[\n" && outcome.messages == "")
    }

    @Test func `a mistake in the configuration names its place and the nearest action`() async throws {
        let home = try await Home.registered()
        try home.folder.write("postern/config.json5", "{keys: {star: '*'}}".utf8)
        #expect(try await home.succeed("keys").contains("star: * "))
        try home.folder.write("postern/config.json5", "{\nkeys: {satr: '*'}}".utf8)
        let outcome = try await home.postern("keys")
        #expect(
            outcome.status == 1 && outcome.messages.contains("line 2")
                && outcome.messages.contains("Did you mean star?"))
    }
}
