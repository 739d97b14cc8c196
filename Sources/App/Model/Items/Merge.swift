/// Two edits of one base, joined field by field.
public struct Merge<Content: ItemContent>: Sendable {
    /// Each side's changes together. Where they conflict, this holds `mine`.
    public let content: Content
    /// The fields that both sides changed, to different values.
    public let conflicts: Set<FieldName>

    /// - Parameter fields: The only fields in which `theirs` has a say.
    public init(base: Content, mine: Content, theirs: Content, fields: Set<FieldName> = Content.fieldNames) {
        let theirChanges = theirs.differences(from: base).intersection(fields).pairingBodyWithFormat
            .intersection(fields)
        // Nobody types these, so two people who tick one to-do have nothing to choose between.
        let stamps: Set<FieldName> =
            mine.differences(from: theirs).contains(.completed) ? [.created] : [.created, .completedAt]
        let myChanges = mine.differences(from: base).intersection(fields).pairingBodyWithFormat.subtracting(stamps)
        content = mine.taking(theirChanges.subtracting(myChanges), from: theirs)
        conflicts = myChanges.intersection(theirChanges).intersection(mine.differences(from: theirs))
    }
}

extension Set<FieldName> {
    /// With both the body and its format if it has either, since neither means anything without the other.
    public var pairingBodyWithFormat: Set<FieldName> {
        isDisjoint(with: [.body, .format]) ? self : union([.body, .format])
    }
}
