import PosternModel

/// A row's place in its list. Rows are found by place, never by number, so a page costs the same anywhere.
public struct ListPlace: Hashable, Sendable {
    let key: FieldValue
    let tie: FieldValue
    let id: ItemID
}

/// The part of an item that a list shows.
public protocol ItemRow: Identifiable, Hashable, Sendable where ID == ItemID {
    associatedtype Content: ItemContent
    var account: AccountID { get }
    var place: ListPlace { get }
}

/// Items of one kind in one order, read a few rows at a time.
public struct Listing<Element: ItemRow>: Equatable, Sendable {
    public enum Start: Sendable {
        case top
        case bottom
        case after(ListPlace)
        case before(ListPlace)
    }

    /// Rows that lie together in an index. A listing merges the parts of each of its accounts.
    struct Part: Equatable {
        var condition: SQL
        /// Added to the key, so that moments in UTC fall into place among local times.
        var shift: Int = 0
        /// The keys that belong to the listing, before the shift.
        var keys: Range<Int>?

        var membership: SQL {
            keys.map { "\(condition) AND dueKey >= \($0.lowerBound) AND dueKey < \($0.upperBound)" } ?? condition
        }
    }

    let accounts: [AccountID]
    let parts: [Part]
    /// What the rows are ordered by, and what orders those with the same key.
    let key: SQL
    var tie: SQL = "id"
    var isReversed: Bool = false
    /// The counter that holds the number of rows, if there is one.
    var counter: (@Sendable (Counts) -> Int)?
    let columns: SQL
    let makeElement: @Sendable (ListPlace, inout Row) throws -> Element

    public static func == (left: Listing, right: Listing) -> Bool {
        (left.accounts, left.parts, left.key, left.isReversed) == (
            right.accounts, right.parts, right.key, right.isReversed
        )
    }

    /// Whether a row that has been found some other way is in the list.
    var membership: SQL {
        "+account IN (\(each: accounts)) AND NOT deleted AND (\(parts.map(\.membership).joined(by: " OR ")))"
    }

    /// Whether reading from `start` goes down the index.
    func isDescending(from start: Start) -> Bool {
        switch start {
        case .top, .after: isReversed
        case .bottom, .before: !isReversed
        }
    }

    /// The columns of a ``ListPlace``.
    func place(in part: Part) -> SQL { "\(part.shift == 0 ? key : "\(key) + \(part.shift)"), \(tie), id" }

    /// The stretches of the index that lie beyond `start`. SQLite seeks each of them, which it would not do for a
    /// comparison of pairs or for several accounts at once.
    func stretches(from start: Start) -> [(part: Part, source: SQL)] {
        accounts.flatMap { account in
            parts.flatMap { part in
                bounds(of: part, from: start).map {
                    (
                        part,
                        "FROM \(table: Element.Content.kind) WHERE account = \(account) AND NOT deleted AND \(part.condition) AND \($0)"
                    )
                }
            }
        }
    }

    func element(_ row: inout Row) throws -> Element {
        try makeElement(ListPlace(key: try row.next(), tie: try row.next(), id: try row.next()), &row)
    }

    private func bounds(of part: Part, from start: Start) -> [SQL] {
        func within(_ lower: Int, _ upper: Int) -> SQL { "\(key) >= \(lower) AND \(key) < \(upper)" }
        let place: ListPlace
        switch start {
        case .top, .bottom: return [part.keys.map { within($0.lowerBound, $0.upperBound) } ?? "TRUE"]
        case .after(let given), .before(let given): place = given
        }
        let isDown = isDescending(from: start)
        let beyond: SQL = isDown ? "<" : ">"
        let number = Int(fieldValue: place.key).map { $0 - part.shift }
        let value = number?.fieldValue ?? place.key
        let level: SQL = "\(key) = \(value) AND \(tie) \(beyond) \(place.tie)"
        guard let keys = part.keys, let number else { return [level, "\(key) \(beyond) \(value)"] }
        // Given two bounds on one side, SQLite would seek by either.
        let rest =
            isDown
            ? within(keys.lowerBound, min(number, keys.upperBound))
            : within(max(number + 1, keys.lowerBound), keys.upperBound)
        return keys.contains(number) ? [level, rest] : [rest]
    }
}
