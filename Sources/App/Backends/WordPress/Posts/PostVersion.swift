import PosternJSON

/// WordPress has no versions, so one is made of what can be listed without a body, and the latest revision.
///
/// The time of a change counts whole seconds, and only the revision tells two changes in one second apart. It is
/// dear to list, so it is asked for only where that could have happened.
enum PostVersion {
    private static let stampKeys = ["modified_gmt", "status", "author", "tags", "categories"]

    static let stampFields: String = (["id"] + stampKeys).joined(separator: ",")
    static let fields: String = stampFields + ",_links"

    /// The start of the version.
    static func stamp(of row: WordPressRow) -> String {
        JSONValue.array(stampKeys.map { row[$0] ?? .null }).serialized()
    }

    static func version(of row: WordPressRow) -> String {
        stamp(of: row) + (row["_links"]?["predecessor-version"]?.elements?.first?["id"]?.text ?? "")
    }
}
