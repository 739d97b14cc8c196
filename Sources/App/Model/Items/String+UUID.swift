import FoundationEssentials

extension String {
    /// A random UUID in lower case, as items and drafts have them.
    public static func newUUID() -> String { UUID().uuidString.lowercased() }
}
