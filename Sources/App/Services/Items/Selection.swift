import PosternModel
import PosternStore

/// One item of a selection.
struct SelectionMember: Sendable {
    let id: ItemID
    let account: AccountID
    let isPublic: Bool
}

/// The items that an action is about. Only the first is read whole.
public struct Selection<Content: ItemContent>: Sendable {
    public let ids: [ItemID]
    public let first: Item<Content>
    public let firstAccount: Account
    /// The sites on which any of them is public.
    public let publicSite: String?
    /// The accounts that hold them.
    public let accounts: [Account]
    /// The titles of the first few, if there are several.
    public private(set) var labels: [String] = []
    /// Why one of them may not be changed.
    private var refusal: (any Error)?

    /// Nil if there are no members.
    init?(_ members: [SelectionMember], among candidates: [Account], reader: Reader) throws {
        guard let member = members.first,
            let first = try reader.items.item(Content.self, member.id, in: [member.account])
        else { return nil }
        let holders = Set(members.lazy.map(\.account))
        let showing = Set(members.lazy.filter(\.isPublic).map(\.account))
        self.first = first
        firstAccount = try reader.accounts.account(first.account)
        ids = members.map(\.id)
        accounts = candidates.filter { holders.contains($0.id) }
        publicSite = candidates.filter { showing.contains($0.id) }.sites
        if members.count > 1 {
            labels = try members.prefix(5).compactMap {
                try reader.bodiless.item(Content.self, $0.id, in: [$0.account])?.content.label
            }
        }
        do {
            try reader.permissions.checkWritable(first)
            if members.count > 1 { try checkOthers(among: members, reader: reader) }
        } catch {
            refusal = error
        }
    }

    public var count: Int { ids.count }

    /// Such as `3 posts`, or the title in quotes.
    public var subject: String { count == 1 ? first.content.label.quoted : count.counting(Content.kind.noun) }

    /// Throws the reason for which the server would refuse a change to one of them, if it would.
    public func checkWritable() throws {
        if let refusal { throw refusal }
    }

    var accountIDs: [AccountID] { accounts.map(\.id) }

    /// Reads only one that is locked or in an account that takes no changes, if there is any.
    private func checkOthers(among members: [SelectionMember], reader: Reader) throws {
        let readOnly = accounts.filter { $0.capabilities[Content.kind]?.isWritable == false }.map(\.id)
        let inReadOnly = readOnly.isEmpty ? nil : members.first { readOnly.contains($0.account) }
        guard let id = try inReadOnly?.id ?? reader.permissions.firstLocked(of: Content.kind, among: ids),
            let item = try reader.bodiless.item(Content.self, id, in: accountIDs)
        else { return }
        try reader.permissions.checkWritable(item)
    }
}
