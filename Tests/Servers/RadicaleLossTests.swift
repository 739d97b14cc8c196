import Foundation
import PosternContract
import PosternModel
import PosternSync
import Testing

@Suite(.needsServers, .serialized)
struct RadicaleLossTests {
    @Test(arguments: [false, true])
    func `to-dos outlast storage that is missing once`(isRestoredMeanwhile: Bool) async throws {
        let real = try RealCalDAV(.radicale)
        let device = try await real.device()
        for title in ["Sow", "Dig"] { try await device.add(TodoContent.sample(title)) }
        try await device.sync()
        let todos = try device.items(TodoContent.self)

        let storage = real.server.folder.path + "/radicale/collection-root"
        try FileManager.default.moveItem(atPath: storage, toPath: storage + "-away")
        #expect(try await device.sync().removed == [.todo: 2])
        #expect(try device.trash(TodoContent.self).count == 2)
        if isRestoredMeanwhile {
            for todo in todos { try await device.restoreFromTrash(todo) }
            #expect(try await device.sync().sent == [.todo: 2])
            #expect(try await real.device().items(TodoContent.self).map(\.list) == ["Tasks", "Tasks"])
        }

        try FileManager.default.removeItem(atPath: storage)
        try FileManager.default.moveItem(atPath: storage + "-away", toPath: storage)
        #expect(try await device.sync().problem == nil)
        #expect(try device.items(TodoContent.self).map(\.id) == todos.map(\.id))
        #expect(try await real.device().items(TodoContent.self).count == 2)
        withExtendedLifetime(real) {}
    }
}
