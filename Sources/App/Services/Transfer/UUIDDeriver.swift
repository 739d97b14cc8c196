import PosternModel

/// Gives an item that has no UUID one that is made from all that it says. The same file thus adds nothing the second
/// time, and two files that happen to share ids never overwrite each other.
///
/// Stored items have these UUIDs, so the way in which they are made must never change.
struct UUIDDeriver {
    /// How often each item with no id at all has come, since a list may rightly say the same thing twice.
    private var repeats: [UInt128: Int] = [:]

    mutating func uuid<Content: ItemContent>(for content: Content, sourceID: String?) -> String {
        var fingerprint = Fingerprint()
        fingerprint.add(Content.kind.fieldValue)
        fingerprint.add(sourceID.fieldValue)
        let blank = Content()
        for field in Content.fields where FieldName.ofFormat1.contains(field.name) {
            let value = field.value(content)
            guard value != field.value(blank) else { continue }
            fingerprint.add(.text(field.name.rawValue))
            fingerprint.add(value)
        }
        if sourceID == nil {
            let count = repeats[fingerprint.value, default: 0]
            repeats[fingerprint.value] = count + 1
            fingerprint.add(count.fieldValue)
        }
        return fingerprint.uuid
    }
}
