import FoundationEssentials
import PosternContract
import PosternModel
import PosternStore
import Synchronization

/// A device with a clock that moves only when told, synced with a server that has the given titles under those ids.
struct Fixture<Content: ItemContent> {
    private final class Clock: Sendable {
        let now: Mutex<Date> = Mutex(Date(timeIntervalSince1970: 1_800_000_000))
    }

    let server: MemoryServer<Content>
    let device: Device
    private let clock: Clock = Clock()

    init(_ manner: MemoryServer<Content>.Manner = .conditional, titles: [String] = []) async throws {
        server = MemoryServer(manner)
        server.change { for title in titles { $0.put(RemoteItem(id: title, content: .sample(title), uuid: title)) } }
        device = try await Device(server.subject) { [clock] in clock.now.withLock { $0 } }
        try await device.sync()
    }

    var now: Date { clock.now.withLock { $0 } }

    func advance(by seconds: Double) { clock.now.withLock { $0 += seconds } }
    func titles() throws -> [String] { try device.items(Content.self).map(\.content.label) }
    func counts() throws -> SyncCounts { try device.store.read { try $0.syncIssues.counts(in: [device.account]) } }
    func account() throws -> Account { try device.store.read { try $0.accounts.account(device.account) } }

    func retitle(_ old: String, _ new: String) async throws {
        try await device.edit(Content.self, old) { $0[.title] = .text(new) }
    }

    /// Edits an item as another client would.
    func editOnServer(_ id: String, _ edit: (inout RemoteItem<Content>) -> Void) {
        server.change { state in
            guard var item = state.items.removeValue(forKey: id) else { return }
            edit(&item)
            state.put(item)
        }
    }
}
