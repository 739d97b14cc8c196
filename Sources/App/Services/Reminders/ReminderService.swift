import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternStore

/// When reminders are to ring, and making sure that each does so once, in whichever Postern comes first.
@MainActor
public struct ReminderService {
    let store: ObservedStore
    let clock: any WallClock

    /// When the next one is to ring, which may be in the past.
    public func next(in accounts: [AccountID]) -> Query<Date?> {
        store.query { [clock] in try $0.alarms.next(in: accounts, zone: clock.zone) }
    }

    /// The to-dos whose reminders have come, without their notes. Nobody is handed the same reminder again.
    public func takeDue(in accounts: [AccountID]) async throws -> [Todo] {
        // A timer may ask every minute, and should not wait for the right to write when there is nothing to do.
        guard let next = try await next(in: accounts).fetch(), next <= clock.now else { return [] }
        let planning = store.query { [clock] in
            try RingingPlan(in: accounts, now: clock.now, zone: clock.zone, reader: $0)
        }
        let plan = try await planning.fetch()
        return try await store.write { try plan.carryOut(in: $0) }
    }

    /// Has them ring again at `date`, on this computer.
    public func snooze(_ ids: [ItemID], until date: Date) async throws {
        try await store.write { transaction in
            for id in ids { try transaction.alarms.snooze(id, until: date) }
        }
    }
}

extension TodoService {
    /// Ringing and snoozing.
    public var reminders: ReminderService { ReminderService(store: items.store, clock: items.clock) }
}
