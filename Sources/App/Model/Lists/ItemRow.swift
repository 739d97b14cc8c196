/// The part of an item that a list shows.
public protocol ItemRow: Identifiable, Hashable, Sendable where ID == ItemID {
    associatedtype Content: ItemContent
    var account: AccountID { get }
    var place: ListPlace { get }
}
