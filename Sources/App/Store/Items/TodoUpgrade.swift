import FoundationEssentials
import PosternModel

/// Format 1 kept a to-do's alarms, order and marked dates only in its iCalendar text. This puts them in their fields.
public struct TodoUpgrade: Sendable {
    private static let signs: [String] = ["VALARM", "X-APPLE-SORT-ORDER", "EXDATE", "RECURRENCE-ID"]

    private let calDAV: Capabilities.Support
    private let reread: @Sendable (TodoContent, _ original: String) -> TodoContent

    /// - Parameters:
    ///   - calDAV: The fields that a CalDAV account gains.
    ///   - reread: Gives what was stored, with what its text says besides.
    public init(
        calDAV: Capabilities.Support, reread: @escaping @Sendable (TodoContent, _ original: String) -> TodoContent
    ) {
        self.calDAV = calDAV
        self.reread = reread
    }

    func perform(on database: Database) throws {
        let transaction = Transaction(reader: Reader(database: database, sessionLogins: SessionLogins()), now: Date())
        // An edit to a new field must be queued even if it is made before the next sync.
        for account in try transaction.reader.accounts.all() where account.kind == .caldav {
            try transaction.accounts.change(account.id) {
                $0.capabilities.kinds[.todo]?.fields.formUnion(calDAV.fields)
                $0.capabilities.kinds[.todo]?.serverSetFields.formUnion(calDAV.serverSetFields)
            }
        }
        let conditions: [SQL] = Self.signs.map { sign in
            let pattern = "%" + sign + "%"
            return "original LIKE \(pattern)"
        }
        let ids: [ItemID] = try database.all("SELECT id FROM todos WHERE \(conditions.joined(by: " OR "))") {
            try $0.next()
        }
        // These alarms came from a server, so the old ones must not ring as if they had just been typed.
        try transaction.withOrigin(.sync) {
            for id in ids { try upgrade(id, in: transaction) }
        }
        try transaction.updateDerivedData()
    }

    private func upgrade(_ id: ItemID, in transaction: Transaction) throws {
        let original: String = try transaction.database.value("SELECT original FROM todos WHERE id = \(id)") ?? ""
        let current = try transaction.reader.items.stored(TodoContent.self, id)
        try transaction.itemTables.update(
            current, to: reread(current.item.content, original), isDeleted: current.isDeleted,
            modified: current.item.modified)
        guard current.item.isPending else { return }
        var entry = try transaction.reader.outbox.entry(of: current)
        entry.base = entry.base.map { reread($0, original) }
        try transaction.outbox.store(entry, of: id, in: current.item.account)
    }
}
