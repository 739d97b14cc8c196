import PosternModel

/// A statement with its values. An interpolated value is always bound, never spliced in, so text stays text.
struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol, Equatable, Sendable {
    private(set) var text: String = ""
    private(set) var values: [FieldValue] = []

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
    }

    /// Values separated by commas, for `IN (...)` and `VALUES (...)`.
    mutating func appendInterpolation(each list: some Sequence<some FieldConvertible>) {
        for (index, value) in list.enumerated() {
            if index > 0 { text += ", " }
            appendInterpolation(value)
        }
    }

    mutating func appendInterpolation(table kind: ItemKind) { text += kind.rawValue + "s" }

    mutating func appendInterpolation(column name: FieldName) { text += name.rawValue }

    mutating func appendInterpolation(columnsOf type: (some ItemContent).Type) {
        text += type.fields.map { $0.name.rawValue }.joined(separator: ", ")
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
}
