#include <sqlite3.h>

// SQLITE_TRANSIENT is a cast macro, which Swift cannot import.
static inline int postern_bind_text(sqlite3_stmt *statement, int index, const char *text, sqlite3_uint64 length) {
    return sqlite3_bind_text64(statement, index, text ? text : "", length, SQLITE_TRANSIENT, SQLITE_UTF8);
}

static inline void postern_result_text(sqlite3_context *context, const void *text, sqlite3_uint64 length) {
    sqlite3_result_text64(context, length ? text : "", length, SQLITE_TRANSIENT, SQLITE_UTF8);
}
