/// The part of an item that a list shows.
public protocol ItemRow: Identifiable, Hashable, Sendable where ID == ItemID {
    associatedtype Content: ItemContent
    var account: AccountID { get }
    var place: ListPlace { get }
    /// Whether it has been ticked, which a post never is.
    var isCompleted: Bool { get }
}
