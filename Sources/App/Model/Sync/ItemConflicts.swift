/// The other side's half of an item's conflicts. The item itself holds the person's half.
public struct ItemConflicts: Hashable, Sendable {
    public enum Side: Hashable, Sendable {
        case person, server
    }

    /// The other side's value of each field that both changed. A long text also holds those of the person's changes
    /// that overlap none of theirs.
    public var theirValues: ItemRecord
    /// Who deleted the item while the other side edited it.
    public var deletedBy: Side?

    public init(theirValues: ItemRecord = [:], deletedBy: Side? = nil) {
        self.theirValues = theirValues
        self.deletedBy = deletedBy
    }

    public var isEmpty: Bool { theirValues.isEmpty && deletedBy == nil }

    public mutating func add<Content: ItemContent>(_ names: Set<FieldName>, theirs: Content) {
        for name in names { theirValues[name] = theirs.value(of: name) }
    }

    public mutating func remove(_ names: Set<FieldName>) {
        for name in names { theirValues[name] = nil }
    }

    /// Makes a change to the other side's values too, so that it is kept whichever side is chosen.
    ///
    /// - Parameters:
    ///   - changed: The fields that the change is to.
    ///   - mine: The item before the change.
    ///   - merge: Gives the other side's version of the item with the change made to it.
    /// - Returns: The fields in conflict that the change is to.
    @discardableResult
    public mutating func follow<Content: ItemContent>(
        _ changed: Set<FieldName>, of mine: Content, merge: (_ other: Content) -> Content
    ) -> Set<FieldName> {
        let followed = Set(theirValues.keys).pairingBodyWithFormat.intersection(changed.pairingBodyWithFormat)
        if !followed.isEmpty { add(followed, theirs: merge(mine.applying(theirValues))) }
        return followed
    }

    /// Ends the conflict of each field in which `content` now has the other side's value.
    ///
    /// - Parameter ignored: Fields whose value in `content` is not the item's, because they were not read.
    public mutating func removeAgreed(with content: some ItemContent, ignoring ignored: Set<FieldName> = []) {
        theirValues = theirValues.filter { ignored.contains($0.key) || content.value(of: $0.key) != $0.value }
    }

    /// What the person is asked first: a deletion comes before any field.
    public func conflict<Content: ItemContent>(with mine: Content) -> Conflict? {
        switch deletedBy {
        case .server: return .deletedThere
        case .person: return .deletedHere
        case nil: break
        }
        guard !theirValues.isEmpty else { return nil }
        var shown = theirValues
        // The format follows whichever body is chosen.
        if shown[.body] != nil { shown[.format] = nil }
        return .fields(
            Content.fields.compactMap { field in
                shown[field.name].map { Conflict.Field(name: field.name, mine: field.value(mine), theirs: $0) }
            })
    }
}
