import FoundationEssentials
import PosternModel
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

/// Two people edit, undo, delete, restore and settle conflicts at random, while requests and replies are lost, a cache
/// answers, their clocks jump and their programs restart. The server may also list nothing, or be restored from a
/// backup. Then all is mended, and nothing may be lost, doubled or in silent disagreement.
///
/// Every value that is written is unique and starts with its item's name. Each must be found at the end, in an item, a
/// conflict, a history or the trash. Unless the server was restored, it must also be in plain sight if nobody who had
/// it before their eyes replaced or deleted it.
public actor Simulation<Content: ItemContent> {
    private let subject: Subject
    private let server: (any UnreliableServer)?
    private let seed: Int
    private let fields: [FieldName] = [.title, Content.kind == .post ? .body : .notes]
    /// Tells this run's items from others on a shared server.
    private let prefix: String
    private let canLookUp: Bool
    private var random: SeededGenerator
    private var devices: [Device] = []
    private var serial: Int = 0
    /// Every value that anyone has saved.
    private var saved: Set<FieldValue> = []
    /// The values that nobody has knowingly replaced.
    private var live: Set<FieldValue> = []
    /// Replaced values that a person has knowingly brought back.
    private var revived: Set<FieldValue> = []
    /// The value that each value took the place of, for undoing.
    private var earlier: [FieldValue: FieldValue] = [:]
    /// The items of which the server may rightly show old values, by name.
    private var resurfaced: Set<String> = []
    /// Who has chosen to send an item again that the server lacked, by its name.
    private var resenders: [String: Set<ObjectIdentifier>] = [:]
    private var backups: [@Sendable () -> Void] = []
    private var listsNothing: Bool = false
    private var wasRestored: Bool = false

    /// - Parameters:
    ///   - server: The subject's server, if it is the test's own. An odd seed restores it from backups.
    ///   - canLookUp: Whether the protocol can tell what became of a creation, so that nobody is ever asked.
    public init(_ subject: Subject, on server: (any UnreliableServer)? = nil, seed: Int, canLookUp: Bool = true) {
        self.server = server
        self.subject = subject
        self.seed = seed
        prefix = server == nil ? UUID().uuidString.prefix(8).lowercased() : "own"
        self.canLookUp = canLookUp
        random = SeededGenerator(seed: seed)
    }

    public func run(steps: Int = 60) async throws {
        devices = [try await Device(subject), try await Device(subject)]
        defer { devices = [] }
        let cache = CachingClient()
        for device in devices {
            device.network.use(cache)
            device.network.follow { [unowned device] in try await self.disturb(device, isWrite: $0) }
        }
        for _ in 0..<steps { try await step(on: devices[roll(2)]) }
        for device in devices { device.network.follow(nil) }
        server?.setListsNothing(false)
        for device in devices + devices + devices {
            try await device.sync()
            try await answerUncertainCreations(on: device)
        }
        let witness = try await Device(subject)
        try await witness.sync()
        try judge(server: items(on: witness))
        let kept = try devices.flatMap { try $0.keptTexts(Content.self) }
        #expect(saved.subtracting(kept) == [], "texts are nowhere to be found with seed \(seed)")
    }

    private func step(on device: Device) async throws {
        switch roll(25) {
        case 0..<9: try await act(on: device)
        case 9: try device.restart()
        case 10..<12: try await settleConflict(on: device)
        case 12: try await restoreFromTrash(on: device)
        case 13: device.setClock(ahead: Double(roll(5) - 2) * 3600)
        case 14..<16: upsetServer()
        default:
            defer { endEmptyListings() }
            // A deletion counts as done when the server does not list the item, which then comes back.
            if listsNothing { resurfaced.formUnion(try device.trash(Content.self).filter(\.isPending).map(name)) }
            do {
                try await device.sync()
            } catch is Network.Crash {
                try device.restart()
            } catch ServerError.interrupted, ServerError.unreachable {
                return
            }
        }
    }

    private func upsetServer() {
        guard let server else { return }
        if seed.isMultiple(of: 2) || roll(4) == 0 {
            listsNothing = true
            server.setListsNothing(true)
        } else if roll(2) == 0, let restore = backups.randomElement(using: &random) {
            restore()
            wasRestored = true
        } else {
            backups.append(server.backUp())
        }
    }

    private func endEmptyListings() {
        guard listsNothing, roll(3) != 0 else { return }
        listsNothing = false
        server?.setListsNothing(false)
    }

    private func restoreFromTrash(on device: Device) async throws {
        // The trash goes by the clock, which would let one seed take different paths.
        let trashed = try device.trash(Content.self).filter { $0.content.label.hasPrefix(prefix) }
            .sorted { $0.id.rawValue < $1.id.rawValue }
        guard let item = trashed.randomElement(using: &random) else { return }
        revived.formUnion(values(of: item))
        resenders[name(of: item), default: []].insert(ObjectIdentifier(device))
        try await device.restoreFromTrash(item)
    }

    private func disturb(_ device: Device, isWrite: Bool) async throws -> Network.Fault? {
        if roll(isWrite ? 4 : 20) == 0 { try await act(on: device) }
        return roll(isWrite ? 3 : 20) == 0 ? Network.Fault.allCases.randomElement(using: &random) : nil
    }

    private func act(on device: Device) async throws {
        let items = try items(on: device)
        guard roll(items.count + 1) != 0 || items.count > 3, let item = items.randomElement(using: &random) else {
            serial += 1
            let name = "\(prefix)-\(serial)"
            var content = Content.sample(name)
            content[.date] = Date(timeIntervalSince1970: Double(1_700_000_000 + serial)).fieldValue
            for field in fields { content[field] = newValue(for: name) }
            // Servers list items by their UUIDs, so random ones would let one seed take different paths.
            try await device.store.write { [content] in _ = try $0.items.add(content, to: device.account, uuid: name) }
            return
        }
        let field = fields[roll(2)]
        let old = item.content[field]
        let choice = roll(8)
        if choice == 0 {
            try giveUp(item, on: device)
            return try await device.store.write { try $0.items.delete(Content.self, item.id) }
        }
        let undone = choice == 1 ? earlier[old] : nil
        let new = undone ?? newValue(for: name(of: item))
        if let undone { revived.insert(undone) } else { earlier[new] = old }
        live.remove(old)
        try await device.store.write { try $0.items.change(Content.self, item.id) { $0[field] = new } }
    }

    private func settleConflict(on device: Device) async throws {
        guard let issue = try device.syncIssues().first, case .conflict(let conflict) = issue.state,
            let item = try items(on: device).first(where: { $0.id == issue.item })
        else { return }
        var resolution = roll(2) == 0 ? Resolution.keep : .delete
        if case .fields(let fields) = conflict {
            var chosen: [FieldName: FieldValue] = [:]
            for field in fields {
                let (winner, loser) = roll(2) == 0 ? (field.mine, field.theirs) : (field.theirs, field.mine)
                chosen[field.name] = winner
                live.remove(loser)
                revived.insert(winner)
            }
            resolution = .values(chosen)
        } else if resolution == .keep {
            revived.formUnion(values(of: item))
            resenders[name(of: item), default: []].insert(ObjectIdentifier(device))
        } else {
            try giveUp(item, on: device)
        }
        try await device.store.write { [resolution] in try $0.syncIssues.resolve(issue, resolution) }
    }

    /// Deleting an item that is marked as in conflict gives up both of its versions.
    private func giveUp(_ item: Item<Content>, on device: Device) throws {
        // A deletion cannot reach a copy that the server is not known to have.
        if try listsNothing || isUnconfirmed(item) { resurfaced.insert(name(of: item)) }
        live.subtract(values(of: item))
        live.subtract(
            try device.store.read { try $0.syncedItems.state(of: $0.items.stored(Content.self, item.id)) }.conflicts
                .theirValues.values)
    }

    private func isUnconfirmed(_ item: Item<Content>) throws -> Bool {
        try devices.contains { device in
            try items(on: device).contains { try name(of: $0) == name(of: item) && !device.isOnServer($0) }
        }
    }

    /// The person looks whether a copy has come back from the server, and gives up their own if so.
    private func answerUncertainCreations(on device: Device) async throws {
        for issue in try device.syncIssues() where issue.state == .uncertain {
            #expect(!canLookUp, "seed \(seed)")
            let items = try items(on: device)
            let item = try #require(items.first { $0.id == issue.item })
            let copy = items.first { $0.id != item.id && name(of: $0) == name(of: item) }
            revived.formUnion(values(of: copy ?? item))
            if copy != nil { live.subtract(values(of: item)) }
            try await device.store.write {
                try copy == nil ? $0.syncIssues.retry(issue) : $0.syncIssues.discard(issue)
            }
        }
    }

    private func judge(server: [Item<Content>]) throws {
        let run: Testing.Comment = "seed \(seed)"
        // Nothing tells one person's server that another has sent the same item, or that a backup holds it.
        let single = server.map(name).filter { resenders[$0, default: []].count < (wasRestored ? 1 : 2) }
        #expect(Set(single).count == single.count, "items are doubled with seed \(seed)")
        var visible = Set(server.flatMap(values))
        var disputed: Set<String> = []
        for device in devices {
            let issues = try device.syncIssues().filter { $0.item != nil }
            #expect(issues.allSatisfy { if case .conflict = $0.state { true } else { false } }, run)
            let items = try items(on: device)
            let conflicted = items.filter { item in issues.contains { $0.item == item.id } }
            let names = Set(conflicted.map(name))
            let agreed = [items, server].map { all in
                all.filter { !names.contains(name(of: $0)) }.map { "\(values(of: $0))" }.sorted()
            }
            #expect(agreed[0] == agreed[1], run)
            visible.formUnion(conflicted.flatMap(values))
            disputed.formUnion(names)
        }
        if wasRestored { return }
        #expect(live.subtracting(visible) == [], "edits are lost with seed \(seed)")
        let settled = Set(server.filter { !disputed.union(resurfaced).contains(name(of: $0)) }.flatMap(values))
        #expect(settled.subtracting(live).subtracting(revived) == [], "old values are back with seed \(seed)")
    }

    private func roll(_ sides: Int) -> Int { Int.random(in: 0..<sides, using: &random) }

    private func newValue(for name: String) -> FieldValue {
        serial += 1
        let value = FieldValue.text("\(name) v\(serial)")
        saved.insert(value)
        live.insert(value)
        return value
    }

    private func items(on device: Device) throws -> [Item<Content>] {
        try device.items(Content.self).filter { $0.content.label.hasPrefix(prefix) }
    }

    private func name(of item: Item<Content>) -> String { String(item.content.label.prefix { $0 != " " }) }

    private func values(of item: Item<Content>) -> [FieldValue] { fields.map { item.content[$0] } }
}
