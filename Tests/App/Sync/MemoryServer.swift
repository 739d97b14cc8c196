import FoundationEssentials
import PosternContract
import PosternModel
import PosternSync
import Synchronization

/// A server of one kind of item that lives in memory, and behaves in one of the ways that real ones do.
final class MemoryServer<Content: ItemContent>: UnreliableServer {
    enum Manner: CaseIterable {
        /// As CalDAV: writes are conditional, the UUID is kept, and a move between lists changes the id.
        case conditional
        /// As WordPress: the last write wins, creating takes two requests, and there is a trash.
        case twoStep
    }

    struct State {
        var items: [String: RemoteItem<Content>] = [:]
        var trash: [String: Content] = [:]
        var unreadable: [UnreadableItem] = []
        var lists: [RemoteList] = []
        var support: Capabilities.Support?
        var clock: Int = 0
        /// How many ids have been given out. A backup holds this, so a restored server gives them out again.
        var idCount: Int = 0
        var listsNothing: Bool = false
        var time: Date?
        /// Whether every third read gets an item as the same device was given it before its latest version.
        var caches: Bool = false
        /// The versions of each item that each device has been given, oldest first.
        var served: [ObjectIdentifier: [String: [RemoteItem<Content>]]] = [:]
        /// Every call so far, such as `update title`.
        var calls: [String] = []
        var lastKnown: KnownItems?
        /// Gets each call and the title that it concerns, and may throw in the server's place.
        var objection: @Sendable (_ call: String, _ title: String) throws -> Void = { _, _ in }

        /// Stores an item as a new version, with its title trimmed.
        @discardableResult
        mutating func put(_ item: RemoteItem<Content>) -> RemoteItem<Content> {
            var item = item
            clock += 1
            item.version = String(clock)
            item.content[.title] = .text(item.content.label.trimmed)
            items[item.id] = item
            return item
        }
    }

    let manner: Manner
    let state: Mutex<State>

    init(_ manner: Manner = .conditional) {
        self.manner = manner
        let fields = Content.fieldNames.subtracting([.unread, .starred])
        state = Mutex(State(support: .init(fields: fields, isWritable: true, hasTrash: manner == .twoStep)))
    }

    var capabilities: Capabilities { Capabilities(state.withLock { $0.support.map { [Content.kind: $0] } } ?? [:]) }
    var titles: [String] { state.withLock { $0.items.values.map(\.content.label).sorted() } }
    var writes: [String] { state.withLock { $0.calls.filter { !["begin", "pull", "fetch", "find"].contains($0) } } }

    var subject: Subject {
        let grant = Grant(connection: Connection(server: "https://a.example"), capabilities: capabilities, secret: nil)
        return Subject(kind: .caldav, user: "sam", grant: grant) { MemoryBackend(server: self, network: $1) }
    }

    func change(_ edit: (inout State) -> Void) { state.withLock { edit(&$0) } }

    /// Makes one kind of call fail, for one title or for all.
    func fail(_ call: String, for title: String? = nil, with error: ServerError) {
        change { $0.objection = { if $0.hasPrefix(call), $1 == title ?? $1 { throw error } } }
    }

    func backUp() -> @Sendable () -> Void {
        let backup = state.withLock { $0 }
        return {
            self.change { state in
                state.items = backup.items
                state.trash = backup.trash
                state.idCount = backup.idCount
                state.served = [:]
            }
        }
    }

    func setListsNothing(_ isOn: Bool) { change { $0.listsNothing = isOn } }

    func recover() { change { $0.objection = { _, _ in } } }
}

private struct MemoryBackend<Content: ItemContent>: Backend, WritableCollection {
    let server: MemoryServer<Content>
    let network: Network

    var posts: (any ReadableCollection<PostContent>)? { self as? MemoryBackend<PostContent> }
    var todos: (any ReadableCollection<TodoContent>)? { self as? MemoryBackend<TodoContent> }
    var writeSafety: WriteSafety { server.manner == .conditional ? .conditional : .unconditional }
    var serverTime: Date? { server.state.withLock { $0.time } }
    private var clash: ServerError { .changedMeanwhile(server: "a.example") }

    func begin() async throws -> Capabilities {
        try await call("begin") { _ in }
        return server.capabilities
    }

    func lists() -> [RemoteList] { server.state.withLock { $0.lists } }

    func pull(known: KnownItems, deliver: @Sendable (RemotePage<Content>) async throws -> Void) async throws
        -> PullResult
    {
        let state = try await call("pull") { state in
            state.lastKnown = known
            var shown = state
            if state.listsNothing { shown.items = [:] }
            return shown
        }
        let listed = state.items.values.sorted { $0.id < $1.id }.map(throughCache)
        for item in listed where known.versions[item.id] != item.version {
            try await call("pull", item.content) { _ in }
            try await deliver(RemotePage([item]))
            remember(item)
        }
        try await deliver(RemotePage([], unreadable: state.unreadable))
        let gone = Set(known.versions.keys).subtracting(state.items.keys).subtracting(state.unreadable.map(\.id))
        return PullResult(gone: gone, cursors: ["token": String(state.clock)])
    }

    func fetch(_ id: String) async throws -> RemoteItem<Content>? {
        try await call("fetch") { $0.items[id] }.map(throughCache)
    }

    func isOlder(_ version: String, than known: String) -> Bool {
        server.manner == .twoStep && Int(version) ?? 0 < Int(known) ?? 0
    }

    func confirm(_ item: RemoteItem<Content>) async throws -> RemoteItem<Content>? {
        try await call("fetch") { $0.items[item.id] }
    }

    func findCreated(_ item: NewItem<Content>) async throws -> Lookup<Content> {
        try await call("find") { $0.items.values.first { $0.uuid == item.uuid }.map(Lookup.found) ?? .absent }
    }

    func create(_ item: NewItem<Content>) async throws -> RemoteItem<Content> {
        try await call("create", item.content, isWrite: true) { state in
            state.idCount += 1
            let id = server.manner == .twoStep ? String(1000 + state.idCount) : item.uuid
            var new = RemoteItem(id: id, content: item.content, uuid: item.uuid)
            if server.manner == .twoStep {
                new.content[.status] = PostStatus.draft.fieldValue
                new.unfinishedFields = [.status]
            } else if state.items.values.contains(where: { $0.uuid == item.uuid }) {
                throw clash
            }
            return state.put(new)
        }
    }

    func update(_ edit: Edit<Content>) async throws -> RemoteItem<Content> {
        let name = (["update"] + edit.fields.map(\.rawValue).sorted()).joined(separator: " ")
        let updated = try await call(name, edit.content, isWrite: true) { state in
            guard var item = state.items[edit.base.id], server.manner == .twoStep || item.version == edit.base.version
            else { throw clash }
            item.content = item.content.taking(edit.fields, from: edit.content)
            if edit.finishesCreation {
                item.uuid = nil
                item.unfinishedFields = []
            }
            if edit.fields.contains(.list) {
                state.items[item.id] = nil
                item.id += "-moved"
            }
            return state.put(item)
        }
        remember(updated)
        return updated
    }

    func delete(_ item: RemoteItem<Content>) async throws {
        try await call("delete", item.content, isWrite: true) { state in
            guard let stored = state.items[item.id] else { return }
            guard server.manner == .twoStep || stored.version == item.version else { throw clash }
            state.items[item.id] = nil
            state.trash[item.id] = stored.content
        }
    }

    func restore(_ lost: RemoteItem<Content>, as content: Content) async throws -> RemoteItem<Content>? {
        try await call("restore", content, isWrite: true) { state in
            guard state.trash[lost.id]?.isLikelySame(as: lost.content) == true else { return nil }
            state.trash[lost.id] = nil
            return state.put(RemoteItem(id: lost.id, content: content))
        }
    }

    private func remember(_ item: RemoteItem<Content>) {
        server.change { $0.served[ObjectIdentifier(network), default: [:]][item.id, default: []].append(item) }
    }

    private func throughCache(_ item: RemoteItem<Content>) -> RemoteItem<Content> {
        server.state.withLock { state in
            let served = state.served[ObjectIdentifier(network)]?[item.id] ?? []
            guard state.caches, state.calls.count.isMultiple(of: 3), served.last?.version == item.version else {
                return item
            }
            return served.last { isOlder($0.version ?? "", than: item.version ?? "") } ?? item
        }
    }

    private func call<Reply: Sendable>(
        _ name: String, _ content: Content = Content(), isWrite: Bool = false,
        _ body: (inout MemoryServer<Content>.State) throws -> Reply
    ) async throws -> Reply {
        try await network.carry(isWrite: isWrite) {
            try server.state.withLock { state in
                state.calls.append(name)
                try state.objection(name, content.label)
                return try body(&state)
            }
        }
    }
}
