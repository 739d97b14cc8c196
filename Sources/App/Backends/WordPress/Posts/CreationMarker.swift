import PosternModel
import PosternText

/// The slug under which a post is first made as a draft, so that it can be found again if the reply is lost.
enum CreationMarker {
    /// What the second request sets.
    static let unfinishedFields: Set<FieldName> = [.status, .slug]

    private static let prefix = "postern-"

    static func slug(for uuid: String) -> String {
        if isUUID(uuid[...]) { return prefix + uuid }
        // An imported item's identity may be any text, which WordPress would alter.
        return prefix + uuid.stableHash
    }

    static func isMarker(_ slug: String) -> Bool {
        slug.hasPrefix(prefix) && slug.count > 20
            && slug.dropFirst(prefix.count).allSatisfy { $0.isHexDigit || $0 == "-" }
    }

    static func uuid(in slug: String) -> String? {
        let rest = slug.dropFirst(prefix.count)
        return slug.hasPrefix(prefix) && isUUID(rest) ? String(rest) : nil
    }

    private static func isUUID(_ text: Substring) -> Bool {
        text.count == 36 && text.allSatisfy("0123456789abcdef-".contains)
    }
}
