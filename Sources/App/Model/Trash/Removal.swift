import FoundationEssentials

/// Why and when an item went to the trash, as a backup holds it.
public struct Removal: Hashable, Sendable {
    public let reason: TrashReason
    public let date: Date
    public let keptUntil: Date?
    /// Orders those that were removed in the same second. It is above 0, and no two in a file have the same.
    public let sequence: Int

    public init(reason: TrashReason, date: Date, keptUntil: Date?, sequence: Int) {
        self.reason = reason
        self.date = date
        self.keptUntil = keptUntil
        self.sequence = sequence
    }
}
