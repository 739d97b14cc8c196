import CSQLite
import PosternModel

/// The row that a statement is on, read from left to right. It is valid only inside the closure that receives it.
struct Row {
    private let statement: OpaquePointer
    private let path: String
    private var column: Int32 = 0

    init(statement: OpaquePointer, path: String) {
        self.statement = statement
        self.path = path
    }

    mutating func next<Value: FieldConvertible>(_ type: Value.Type = Value.self) throws -> Value {
        guard let value = Value(fieldValue: nextValue()) else { throw unreadable }
        return value
    }

    func id(inColumn column: Int32) -> ItemID { ItemID(rawValue: Int(sqlite3_column_int64(statement, column))) }

    mutating func nextContent<Content: ItemContent>() throws -> Content {
        var content = Content()
        for field in Content.fields where !field.assign(&content, nextValue()) { throw unreadable }
        return content
    }

    private mutating func nextValue() -> FieldValue {
        defer { column += 1 }
        switch sqlite3_column_type(statement, column) {
        case SQLITE_NULL:
            return .null
        case SQLITE_INTEGER:
            return .integer(sqlite3_column_int64(statement, column))
        default:
            let start = sqlite3_column_text(statement, column)
            let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
            return .text(String(decoding: bytes, as: UTF8.self))
        }
    }

    private var unreadable: StoreError {
        let name = sqlite3_column_name(statement, column - 1).map { String(cString: $0) } ?? "a column"
        return .damaged(path: path, detail: "\(name) holds a value of the wrong kind")
    }
}
