import PosternModel

/// A statement with its values. An interpolated value is always bound, never spliced in, so text stays text.
struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol, Equatable, Sendable {
    private(set) var text: String = ""
    private(set) var values: [FieldValue] = []
    /// The kinds of item that the statement is restricted to; empty if it is not restricted.
    private(set) var kinds: [ItemKind] = []

    init(literalCapacity: Int, interpolationCount: Int) { text.reserveCapacity(literalCapacity + interpolationCount) }
    init(stringLiteral text: String) { self.text = text }
    init(stringInterpolation: SQL) { self = stringInterpolation }

    mutating func appendLiteral(_ literal: String) { text += literal }

    mutating func appendInterpolation(_ value: some FieldConvertible) {
        text += "?"
        values.append(value.fieldValue)
    }

    mutating func appendInterpolation(_ value: (some FieldConvertible)?) {
        appendInterpolation(value.fieldValue)
    }

    mutating func appendInterpolation(_ other: SQL) {
        text += other.text
        for value in other.values { values.append(value) }
        for kind in other.kinds { restrict(to: kind) }
    }

    /// Binds a kind, and promises that the statement touches no other kind's rows in the tables that all kinds share.
    /// `TableLog` relies on that.
    mutating func appendInterpolation(only kind: ItemKind) {
        appendInterpolation(kind)
        restrict(to: kind)
    }

    /// Values separated by commas, for `IN (...)` and `VALUES (...)`.
    mutating func appendInterpolation(each list: some Sequence<some FieldConvertible>) {
        for (index, value) in list.enumerated() {
            if index > 0 { text += ", " }
            appendInterpolation(value)
        }
    }

    /// A query for `IN (...)` that gives the ids. They are bound as one JSON array, since a statement takes only so
    /// many values.
    mutating func appendInterpolation(json ids: some Sequence<ItemID>) {
        text += "SELECT value FROM json_each(?)"
        values.append(.text(ids.jsonArray))
    }

    mutating func appendInterpolation(table kind: ItemKind) { text += kind.rawValue + "s" }

    mutating func appendInterpolation(wordsOf kind: ItemKind) { text += kind.rawValue + "Words" }

    mutating func appendInterpolation(column name: FieldName) { text += name.rawValue }

    mutating func appendInterpolation(columnsOf type: (some ItemContent).Type) {
        text += type.kind.columns.all
    }

    private mutating func restrict(to kind: ItemKind) {
        if !kinds.contains(kind) { kinds.append(kind) }
    }
}

extension [SQL] {
    func joined(by separator: String) -> SQL {
        var result: SQL = ""
        for (index, part) in enumerated() {
            if index > 0 { result.appendLiteral(separator) }
            result.appendInterpolation(part)
        }
        return result
    }

    /// The rows of all these queries. SQLite joins at most 500 at one level, so more are nested.
    var unionAll: SQL {
        let limit = 400
        guard count > limit else { return joined(by: " UNION ALL ") }
        let groups: [SQL] = stride(from: 0, to: count, by: limit).map { start in
            "SELECT * FROM (\(Array(self[start...].prefix(limit)).unionAll))"
        }
        return groups.unionAll
    }
}
