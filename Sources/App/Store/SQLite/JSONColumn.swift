import FoundationEssentials
import PosternModel

/// A value that is stored as JSON text in one column.
struct JSONColumn<Value: Codable & Sendable>: FieldConvertible {
    let value: Value
    let fieldValue: FieldValue

    init(_ value: Value) throws {
        self.value = value
        fieldValue = .text(String(decoding: try JSONEncoder().encode(value), as: UTF8.self))
    }

    init?(fieldValue: FieldValue) {
        guard let text = String(fieldValue: fieldValue),
            let value = try? JSONDecoder().decode(Value.self, from: Data(text.utf8))
        else { return nil }
        self.value = value
        self.fieldValue = fieldValue
    }
}
