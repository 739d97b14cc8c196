import FoundationEssentials
import PosternJSON
import PosternModel

/// WordPress has no versions, so one is made of what can be listed without a body, and the latest revision.
///
/// The time of a change counts whole seconds, and only the revision tells two changes in one second apart. It is
/// dear to list, so it is asked for only where that could have happened.
enum PostVersion {
    private static let stampKeys = ["modified_gmt", "status", "author", "tags", "categories", "type", "sticky"]

    static let stampFields: String = (["id"] + stampKeys).joined(separator: ",")
    static let fields: String = stampFields + ",_links"

    /// The start of the version.
    static func stamp(of row: WordPressRow) -> String {
        JSONValue.array(stampKeys.map { row[$0] ?? .null }).serialized()
    }

    static func version(of row: WordPressRow) -> String {
        stamp(of: row) + (row["_links"]?["predecessor-version"]?.elements?.first?["id"]?.text ?? "")
    }

    static func type(in version: String?) -> PostType { version?.contains("\"page\"") == true ? .page : .post }

    /// A post that was made with a date in the future has that as its time of change until it is edited, so such a
    /// time tells nothing.
    static func isOlder(_ version: String, than known: String, at now: Date) -> Bool {
        guard let given = position(of: version), let known = position(of: known) else { return false }
        return known.modified <= now + 2 && given < known
    }

    private static func position(of version: String) -> (modified: Date, revision: Int)? {
        guard let modified = Date(iso: String(version.dropFirst(2).prefix { $0 != "\"" })),
            let stampEnd = version.lastIndex(of: "]")
        else { return nil }
        return (modified, Int(version[stampEnd...].dropFirst()) ?? 0)
    }
}
