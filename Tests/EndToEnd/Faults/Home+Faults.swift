import Foundation
import PosternTestSupport
import Testing

extension Home {
    var dataFolder: String { folder.path + "/postern" }
    var database: String { dataFolder + "/postern.db" }

    /// Words that start a program so that file permissions bind it, even if the tests run as root.
    static let unprivileged: [String] =
        geteuid() == 0 ? ["setpriv", "--inh-caps=-all", "--bounding-set=-dac_override"] : ["env"]

    /// Words that start a program which cannot have more than 512 MB.
    static let memoryCap: [String] = ["prlimit", "--data=\(512 << 20)"]

    /// Builds `faults.c`, and returns the setting that loads it. The disk is then full while ``setDisk(isFull:)`` says.
    func faults() async throws -> [String] {
        let source = (#filePath as NSString).deletingLastPathComponent + "/faults.c"
        let outcome = try await run("gcc", ["-shared", "-fPIC", "-o", "faults.so", source])
        try #require(outcome.status == 0, "\(outcome.messages)")
        return ["LD_PRELOAD=\(folder.path)/faults.so", "FAULT_FULL_IF=full"]
    }

    func setDisk(isFull: Bool) throws {
        if isFull { try folder.write("full", []) } else { unlink(folder.path + "/full") }
    }

    /// Runs Postern behind other words, such as variables or a program that limits it.
    func postern(behind prefix: [String], _ arguments: [String]) async throws -> Outcome {
        try await run("env", prefix + [Self.binary] + arguments)
    }

    /// Asks SQLite's own shell, so that what Postern believes plays no part.
    @discardableResult
    func sql(_ statements: String) async throws -> String {
        let outcome = try await run("sqlite3", ["-cmd", ".timeout 60000", database, statements])
        try #require(outcome.status == 0, "\(outcome.messages)")
        return outcome.output.trimmingCharacters(in: .newlines)
    }

    /// Overwrites the first page of a table with noise.
    func damage(table: String) async throws {
        let place = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = '\(table)'"
        let offset = try #require(UInt64(try await sql(place)))
        let file = try #require(FileHandle(forWritingAtPath: database))
        try file.seek(toOffset: offset)
        try file.write(contentsOf: Data(repeating: 0xAB, count: 200))
        try file.close()
    }

    /// Logs in to a new server that wants a token, and that has the to-do `Sweep`.
    func connect() async throws -> RESTServer {
        let users = #"[{"id": 1, "email": "sam@example.org", "password": "open sesame"}]"#
        let server = try RESTServer(
            .jsonServerAuth(), seed: #"{"users": \#(users), "posts": [], "todos": [{"id": 1, "title": "Sweep"}]}"#)
        try await succeed(
            "login", "--server", server.url, "--user", "sam@example.org", "--password-stdin", input: "open sesame\n")
        try await succeed("sync")
        return server
    }

    /// Returns once the process that was launched last has ended. It then has no program, even before it is reaped.
    func waitForEnd() async throws {
        // Its locks last until the last of its threads has closed its files.
        let tasks = "/proc/\(try launched)/task"
        func names(in folder: String) -> [String] {
            (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        }
        while names(in: tasks).contains(where: { !names(in: "\(tasks)/\($0)/fd").isEmpty }) {
            try await Task.sleep(for: .milliseconds(20))
        }
    }
}
