import PosternModel
import PosternSync
import PosternTestApp
import Testing

@testable import PosternStore

/// One computer ticks a step, while another moves it on to the next week.
@MainActor
struct LateTickTests {
    @Test(arguments: [true, false], ["FREQ=WEEKLY", nil])
    func `a tick for an earlier date leaves the step of a series open`(isTickedHere: Bool, rule: String?) async throws {
        let app = try TestApp()
        let merged = try await app.store.write { transaction in
            let account = try transaction.accounts.add(kind: .rest, user: "bo", name: "bo@example.org").id
            _ = try transaction.accounts.change(account) {
                $0.capabilities = Capabilities([.todo: .init(fields: TodoContent.fieldNames, isWritable: true)])
            }
            func pull(_ content: TodoContent, id: String) throws -> Todo {
                try transaction.incoming.receive(RemoteItem(id: id, content: content), in: account)
                let stored = try transaction.reader.syncedItems.stored(TodoContent.self, remoteID: id, in: account)
                return try #require(stored).item
            }
            let parent = try pull(todo("Clean", due: "2027-01-15") { $0.recurrence = rule }, id: "1")
            let step = try pull(todo("Mop", due: "2027-01-15") { $0.parent = parent.uuid }, id: "2")
            var ticked = step.content
            ticked.isCompleted = true
            var moved = step.content
            moved.due = When(iso: "2027-01-22")
            try transaction.items.change(TodoContent.self, step.id) { $0 = isTickedHere ? ticked : moved }
            return try pull(isTickedHere ? moved : ticked, id: "2")
        }
        #expect(merged.due == When(iso: "2027-01-22"))
        #expect(merged.isCompleted == (rule == nil))
    }
}
