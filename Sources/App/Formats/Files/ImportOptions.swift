import FoundationEssentials
import PosternCalendar
import PosternModel

/// What a file cannot say for itself.
public struct ImportOptions: Sendable {
    /// Nil to tell it from the content.
    public var format: ImportFormat?
    /// Nil to refuse a date that could be read in both orders.
    public var dateOrder: DateOrder?
    /// A name that `iconv` knows; nil for UTF-8, UTF-16 or Windows-1252.
    public var encoding: String?
    public let now: Date
    /// Whose clock a time in todo.txt or front matter is on.
    public let zone: Zone

    public init(now: Date, zone: Zone) {
        self.now = now
        self.zone = zone
    }
}
