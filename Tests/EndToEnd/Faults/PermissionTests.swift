import Foundation
import PosternTestSupport
import Testing

struct PermissionTests {
    private let addition: [String] = ["posts", "add", "--title", "Rye"]

    @Test(arguments: [0o400, 0o000] as [mode_t])
    func `a database that was closed to writing works again once it is mended`(mode: mode_t) async throws {
        let home = try await Home.registered()
        chmod(home.database, mode)
        _ = try await home.postern(behind: Home.unprivileged, ["posts"])
        let refused = try await home.postern(behind: Home.unprivileged, addition)
        #expect(refused.messages.contains("Cannot write to \(home.database):"))
        let doctor = try await home.postern(behind: Home.unprivileged, ["doctor"])
        #expect(doctor.output.contains("Cannot write to \(home.database):"))

        chmod(home.database, 0o600)
        #expect(try await home.postern(behind: Home.unprivileged, addition).messages == "")
        #expect(try await home.postern(behind: Home.unprivileged, ["doctor"]).status == 0)
        #expect(try await home.json("posts").count == 1)
    }

    @Test(.enabled(if: geteuid() == 0, "Only root can give a file away"), arguments: ["-wal", "-shm"])
    func `a side file that cannot be mended is named`(suffix: String) async throws {
        let home = try await Home.registered()
        let file = try home.folder.write("postern/postern.db" + suffix, [0])
        chmod(file, 0o444)
        #expect(chown(file, 65534, 65534) == 0)
        let stranger = ["setpriv", "--inh-caps=-all", "--bounding-set=-all"]
        #expect(try await home.postern(behind: stranger, addition).messages.contains("Cannot write to \(file):"))
        #expect(try await home.postern(behind: stranger, ["doctor"]).output.contains("Cannot write to \(file):"))
    }

    @Test func `a lock file that is read-only is named`() async throws {
        let home = try Home()
        let server = try await home.connect()
        let names = try FileManager.default.contentsOfDirectory(atPath: home.dataFolder)
        let lock = try home.dataFolder + "/" + #require(names.first { $0.hasPrefix("sync-") })
        chmod(lock, 0o400)
        #expect(try await home.postern(behind: Home.unprivileged, ["sync"]).messages.contains(lock))
        let doctor = try await home.postern(behind: Home.unprivileged, ["doctor"])
        #expect(doctor.status == 1)
        #expect(doctor.output.contains(lock))
        withExtendedLifetime(server) {}
    }
}
