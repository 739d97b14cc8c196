import FoundationEssentials

/// An ETag or a sync token such as Vikunja's `"12-1800000000"`: a row's number, and the second of its last change.
///
/// It is not made from the text. So it does not show that a text was stored whole, it stays the same through a second
/// change in that second, and a list's misses a to-do that moves out.
struct RowStamp {
    /// Ends a version that was read so early that it may yet come to stand for other content.
    private static let provisionalMark: String = " provisional"

    /// As the server spells it.
    let tag: String
    let isProvisional: Bool
    private let second: Substring

    /// Fails for a version or a token of any other form.
    init?(_ version: String?) {
        guard let version else { return nil }
        isProvisional = version.hasSuffix(Self.provisionalMark)
        tag = isProvisional ? String(version.dropLast(Self.provisionalMark.count)) : version
        guard tag.hasSuffix("\""), let dash = tag.lastIndex(of: "-") else { return nil }
        second = tag[dash...].dropFirst().dropLast()
        guard second.count == 10, Int(second) != nil else { return nil }
    }

    /// The version to keep for an object with this ETag. A provisional one matches no listing, so the next pull
    /// fetches the object again.
    static func version(ofTag tag: String?, readAt serverTime: Date?) -> String? {
        guard let stamp = RowStamp(tag), String(stamp.second).settled(at: serverTime) == nil else { return tag }
        return stamp.tag + provisionalMark
    }

    /// The ETag that a version stands for.
    static func tag(of version: String) -> String { RowStamp(version)?.tag ?? version }
}
