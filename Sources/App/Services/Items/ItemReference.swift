import PosternModel
import PosternStore

/// How a command names an item: by its id on this computer, or by its UUID.
public struct ItemReference: Sendable, CustomStringConvertible {
    public let description: String

    public init(_ text: String) {
        description = text
    }

    /// The items that it may mean, deleted or not. One that has been moved has its UUID in two accounts.
    func ids(of kind: ItemKind, in accounts: [AccountID], reader: Reader) throws -> [ItemID] {
        if let number = Int(description) { return [ItemID(rawValue: number)] }
        return try accounts.compactMap {
            try reader.items.id(of: kind, uuid: description, in: $0, includingDeleted: true)
        }
    }
}
