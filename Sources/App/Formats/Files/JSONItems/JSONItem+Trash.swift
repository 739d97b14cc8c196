import FoundationEssentials
import PosternJSON
import PosternModel

/// An entry of a backup's `trash` is the item's usual object, with a few more keys.
extension JSONItem {
    func removal(sequence: Int) throws -> Removal {
        Removal(
            reason: try read("reason", as: .choice()) ?? .unknown, date: try requiredDate("removed"),
            keptUntil: try when("keptUntil")?.date(in: .utc), sequence: sequence)
    }
}

extension JSONValue {
    /// An item's object as an entry of the trash.
    ///
    /// - Parameter replies: The UUIDs of the comments that answer it. Those in `comments` cannot name it themselves.
    public func removed(_ removal: Removal, kind: ItemKind, replies: [String]) -> JSONValue {
        guard case .object(var members) = self else { return self }
        members.insert(Member("kind", .string(kind.rawValue)), at: 0)
        members.append(Member("reason", .string(removal.reason.rawValue)))
        members.append(Member("removed", .string(removal.date.iso)))
        members.append(Member("keptUntil", JSONValue(removal.keptUntil?.iso)))
        if !replies.isEmpty { members.append(Member("replies", .array(replies.map(JSONValue.string)))) }
        return .object(members)
    }
}
