import Foundation

/// A stand-in for `secret-tool`, with a folder of its own for entries.
public struct FakeKeyring: Sendable {
    public enum State: Sendable {
        case working, missing, locked, hanging
    }

    public let folder: TemporaryFolder

    public init(_ state: State) throws {
        folder = try TemporaryFolder()
        let script: String
        switch state {
        case .missing: return
        case .hanging: script = "exec /bin/sleep 1000"
        case .locked: script = "[ $1 = store ] && echo 'Cannot create an item in a locked collection' >&2; exit 1"
        case .working:
            script = """
                for last; do :; done; entry=\(folder.path)/entry-$last
                case $1 in store) /bin/cat >$entry ;; lookup) [ -e $entry ] && /bin/cat $entry ;; clear) /bin/rm $entry ;; esac
                """
        }
        // A script that this process wrote could still be open in a child of another test, and so fail to run.
        let source = try folder.write("source", "#!/bin/sh\n\(script)\n".utf8)
        try Process.run(URL(fileURLWithPath: "/usr/bin/install"), arguments: [source, folder.path + "/secret-tool"])
            .waitUntilExit()
    }

    public var environment: [String: String] { ["PATH": folder.path] }

    public var entries: [String] {
        get throws {
            try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasPrefix("entry-") }
                .map { try String(contentsOfFile: "\(folder.path)/\($0)", encoding: .utf8) }
        }
    }
}
