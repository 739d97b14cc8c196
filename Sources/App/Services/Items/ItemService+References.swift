import PosternModel
import PosternStore

/// A command names an item that is in none of its accounts.
public struct UnknownItemError: Error, CustomStringConvertible {
    let kind: ItemKind
    let name: String

    /// Whether the name is not even a number.
    public var isMalformed: Bool { Int(name) == nil }

    public var description: String {
        "There is no \(kind.noun) \(name.quoted), so nothing was changed. Ids are the numbers that lists print."
    }
}

extension ItemService {
    /// The items that a command names, every one of which must exist.
    public func require(_ references: [ItemReference], in accounts: [Account]) throws -> Selection<Content> {
        let accountIDs = accounts.map(\.id)
        let ids = try store.base.read { reader in
            try references.map { reference -> ItemID in
                let id = try reference.ids(of: Content.kind, in: accountIDs, reader: reader).first {
                    try reader.bodiless.item(Content.self, $0, in: accountIDs) != nil
                }
                guard let id else { throw UnknownItemError(kind: Content.kind, name: reference.description) }
                return id
            }
        }
        guard let selection = try selection(of: Set(ids), in: accounts).readNow() else {
            throw UnknownItemError(kind: Content.kind, name: references.first?.description ?? "")
        }
        return selection
    }
}
