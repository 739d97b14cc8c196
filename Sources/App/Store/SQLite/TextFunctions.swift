import CSQLite
import PosternModel

/// The SQL functions `words(text, isHTML)`, `wordsVersion()` and `folded(text)`. No table, index or trigger names them, so
/// any SQLite opens the database.
enum TextFunctions {
    static func register(on handle: OpaquePointer) {
        let flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC
        sqlite3_create_function(
            handle, "words", 2, flags, nil,
            { context, _, values in
                let text = TextFunctions.bytes(of: values?[0])
                let isHTML = sqlite3_value_int(values?[1]) != 0
                let words = isHTML ? Words(html: text) : Words(text)
                postern_result_text(context, words.bytes, sqlite3_uint64(words.bytes.count))
            }, nil, nil)
        sqlite3_create_function(
            handle, "wordsVersion", 0, flags, nil,
            { context, _, _ in postern_result_text(context, Words.version, sqlite3_uint64(Words.version.utf8.count)) },
            nil, nil)
        sqlite3_create_function(
            handle, "folded", 1, flags, nil,
            { context, _, values in
                let text = Folding.folded(String(decoding: TextFunctions.bytes(of: values?[0]), as: UTF8.self))
                postern_result_text(context, text, sqlite3_uint64(text.utf8.count))
            }, nil, nil)
    }

    private static func bytes(of value: OpaquePointer?) -> UnsafeBufferPointer<UInt8> {
        let start = sqlite3_value_text(value)
        return UnsafeBufferPointer(start: start, count: Int(sqlite3_value_bytes(value)))
    }
}
