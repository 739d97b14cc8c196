import PosternModel

/// Items of one kind in one order, read a few rows at a time.
public struct Listing<Element: ItemRow>: Equatable, Sendable {
    public typealias Start = ListStart<ListPlace>

    /// Rows that lie together in an index. A listing merges the parts of each of its accounts.
    struct Part: Equatable {
        var condition: SQL
        /// Added to the key, so that moments in UTC fall into place among local times.
        var shift: Int = 0
        /// The keys that belong to the listing, before the shift.
        var keys: Range<Int>?

        func membership(by key: SQL) -> SQL {
            keys.map { "\(condition) AND \(key) >= \($0.lowerBound) AND \(key) < \($0.upperBound)" } ?? condition
        }
    }

    let accounts: [AccountID]
    var parts: [Part]
    /// What the rows are ordered by, and what orders those with the same key.
    let key: SQL
    var tieBreaker: SQL = "id"
    var isReversed: Bool = false
    /// Whether the conditions name so few ids that sorting those rows costs less than finding them in an index.
    var isFoundByID: Bool = false
    /// The counter that holds the number of rows, if there is one.
    var counter: (@Sendable (Database) throws -> Int)?
    let columns: SQL
    let makeElement: @Sendable (ListPlace, inout Row) throws -> Element

    public static func == (left: Listing, right: Listing) -> Bool {
        left.accounts == right.accounts && left.parts == right.parts && left.key == right.key
            && left.isReversed == right.isReversed
    }

    /// Whether a row that has been found some other way is in the list.
    var membership: SQL {
        "+account IN (\(each: accounts)) AND NOT deleted AND (\(parts.map { $0.membership(by: key) }.joined(by: " OR ")))"
    }

    /// Whether reading from `start` goes down the index.
    func isDescending(from start: Start) -> Bool { start.isBackwards != isReversed }

    /// The columns of a ``ListPlace``.
    func place(in part: Part) -> SQL { "\(part.shift == 0 ? key : "\(key) + \(part.shift)"), \(tieBreaker), id" }

    /// The ranges of the index that lie beyond `start`. SQLite seeks each of them, which it would not do for a
    /// comparison of pairs or for several accounts at once. A `source` is what follows `FROM`.
    func indexRanges(from start: Start) -> [(part: Part, source: SQL)] {
        let table: SQL = isFoundByID ? "\(table: Element.Content.kind) NOT INDEXED" : "\(table: Element.Content.kind)"
        return accounts.flatMap { account in
            parts.flatMap { part in
                bounds(of: part, from: start).map {
                    (
                        part,
                        "\(table) WHERE account = \(account) AND NOT deleted AND \(part.condition) AND \($0)"
                    )
                }
            }
        }
    }

    func element(_ row: inout Row) throws -> Element {
        try makeElement(ListPlace(key: try row.next(), tieBreaker: try row.next(), id: try row.next()), &row)
    }

    private func bounds(of part: Part, from start: Start) -> [SQL] {
        func within(_ lower: Int, _ upper: Int) -> SQL { "\(key) >= \(lower) AND \(key) < \(upper)" }
        guard let place = start.place else { return [part.keys.map { within($0.lowerBound, $0.upperBound) } ?? "TRUE"] }
        let isDown = isDescending(from: start)
        let beyond: SQL = isDown ? "<" : ">"
        let number = Int(fieldValue: place.key).map { $0 - part.shift }
        let value = number?.fieldValue ?? place.key
        let sameKey: SQL = "\(key) = \(value) AND \(tieBreaker) \(beyond) \(place.tieBreaker)"
        guard let keys = part.keys, let number else { return [sameKey, "\(key) \(beyond) \(value)"] }
        // Given two bounds on one side, SQLite would seek by either.
        let rest =
            isDown
            ? within(keys.lowerBound, min(number, keys.upperBound))
            : within(max(number + 1, keys.lowerBound), keys.upperBound)
        return keys.contains(number) ? [sameKey, rest] : [rest]
    }
}
