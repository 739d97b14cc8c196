import FoundationEssentials

/// One saved version of an item, without its body.
public struct VersionHeader: Hashable, Sendable {
    /// From 1, the oldest. The highest is what the item says now.
    public let number: Int
    public let date: Date
    /// Nil for the text that the item had before its first change here.
    public let origin: ChangeOrigin?
    public let title: String
    public let format: TextFormat

    public init(number: Int, date: Date, origin: ChangeOrigin?, title: String, format: TextFormat) {
        self.number = number
        self.date = date
        self.origin = origin
        self.title = title
        self.format = format
    }
}

/// One saved version of an item.
public struct ItemVersion: Hashable, Sendable {
    public let header: VersionHeader
    public let text: ItemText

    public init(_ header: VersionHeader, body: String) {
        self.header = header
        text = ItemText(title: header.title, body: body, format: header.format)
    }
}
