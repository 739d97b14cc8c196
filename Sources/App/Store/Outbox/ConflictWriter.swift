import PosternMarkup
import PosternModel

/// Keeps the other side's values for as long as they differ from the person's.
public struct ConflictWriter {
    let transaction: Transaction

    private var database: Database { transaction.database }

    /// - Parameter isDeleted: Whether the item is deleted. Its conflicts are then dormant: kept, but not shown.
    public func set<Content: ItemContent>(_ conflicts: ItemConflicts, of item: Item<Content>, isDeleted: Bool) throws {
        try keepInHistory(of: item) { conflicts.theirValues[$0] != $1 }
        try database.run("DELETE FROM conflicts WHERE kind = \(only: Content.kind) AND item = \(item.id)")
        for (name, value) in conflicts.theirValues {
            try insert(name.rawValue, value, of: item, isDormant: isDeleted)
        }
        if let side = conflicts.deletedBy {
            try insert(ConflictReader.deletionField, (side == .server).fieldValue, of: item, isDormant: isDeleted)
        }
    }

    /// Keeps the values that an item has now, before an edit that did not know of them replaces them.
    func add<Content: ItemContent>(_ names: Set<FieldName>, theirs item: Item<Content>) throws {
        try keepInHistory(of: item) { name, _ in names.contains(name) }
        for field in Content.fields where names.contains(field.name) {
            try insert(field.name.rawValue, field.value(item.content), of: item, isDormant: false)
        }
    }

    /// The other side of an editor's save. Hunks of the text that were in conflict already stay so.
    func otherSide<Content: ItemContent>(of merge: Merge<Content>, over item: Item<Content>) throws -> Content {
        guard merge.conflicts.contains(Content.textField) else { return merge.theirContent }
        let earlier = item.content.applying(try ConflictReader(database: database).conflicts(of: item).theirValues)
        let joined = Merge(base: item.content, mine: merge.theirContent, theirs: earlier, render: TextFormat.renderHTML)
        return merge.theirContent.taking([Content.textField, .format], from: joined.theirContent)
    }

    /// An edit is made to the other side's text too, where it overlaps none of their changes. One that arrives at the
    /// other side's value ends that conflict.
    func update<Content: ItemContent>(afterEditing old: StoredItem<Content>, to content: Content, isDeleted: Bool)
        throws
    {
        let before = try ConflictReader(database: database).conflicts(of: old.item)
        guard !before.isEmpty else { return }
        var after = before
        let changed = content.differences(from: old.item.content).subtracting(old.includesBody ? [] : [.format])
        after.follow(changed, of: old.item.content) { other in
            Merge(base: old.item.content, mine: content, theirs: other, render: TextFormat.renderHTML).theirContent
        }
        after.removeAgreed(with: content, ignoring: old.includesBody ? [] : [Content.kind.bodyField])
        if after != before || isDeleted != old.isDeleted { try set(after, of: old.item, isDeleted: isDeleted) }
    }

    /// Hands the history those of the other side's values that are about to be dropped or replaced.
    private func keepInHistory<Content: ItemContent>(
        of item: Item<Content>, where isDropped: (FieldName, FieldValue) -> Bool
    )
        throws
    {
        let stored = try ConflictReader(database: database).conflicts(of: item).theirValues
        var dropped = stored.filter(isDropped)
        if dropped[Content.kind.bodyField] != nil { dropped[.format] = stored[.format] }
        transaction.history.willDrop(dropped, of: item)
    }

    private func insert<Content: ItemContent>(
        _ field: String, _ theirs: FieldValue, of item: Item<Content>, isDormant: Bool
    ) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO conflicts (kind, item, account, field, dormant, theirs)
            VALUES (\(only: Content.kind), \(item.id), \(item.account), \(field), \(isDormant), \(theirs))
            """)
    }
}
