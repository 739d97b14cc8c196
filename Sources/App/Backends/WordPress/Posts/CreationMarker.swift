/// The slug under which a post is first made as a draft, so that it can be found again if the reply is lost.
enum CreationMarker {
    private static let prefix = "postern-"

    static func slug(for uuid: String) -> String {
        if isUUID(uuid[...]) { return prefix + uuid }
        // An imported item's identity may be any text, which WordPress would alter. This is FNV-1a.
        let hash = uuid.utf8.reduce(0xcbf2_9ce4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
        return prefix + String(hash, radix: 16)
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
