import PosternModel

/// In the `conflicts` table, the name of the pseudo-field that holds whether it was the server that deleted the item.
let deletionField: String = "deleted"

/// Keeps the other side's values for as long as they differ from the person's.
extension Transaction {
    func recordConflicts<Content: ItemContent>(_ names: Set<FieldName>, theirs: Content, of item: Item<Content>) throws
    {
        for field in Content.fields where names.contains(field.name) {
            try recordConflict(field.name.rawValue, theirs: field.value(theirs), of: item)
        }
    }

    func recordDeletionConflict<Content: ItemContent>(of item: Item<Content>, byServer: Bool) throws {
        try recordConflict(deletionField, theirs: byServer.fieldValue, of: item)
    }

    /// An edit that arrives at the other side's value ends that conflict.
    func updateConflicts<Content: ItemContent>(of item: Item<Content>, to content: Content, isDeleted: Bool) throws {
        let theirs = try conflictingValues(of: item)
        guard !theirs.isEmpty else { return }
        let agreed = Content.fields.filter { theirs[$0.name.rawValue] == $0.value(content) }
        try removeConflicts(agreed.map(\.name.rawValue), of: item)
        try database.run(
            "UPDATE conflicts SET dormant = \(isDeleted) WHERE kind = \(Content.kind) AND item = \(item.id)")
    }

    /// - Parameter fields: Nil for all.
    func removeConflicts<Content: ItemContent>(_ fields: [String]? = nil, of item: Item<Content>) throws {
        let condition: SQL = fields.map { "field IN (\(each: $0))" } ?? "TRUE"
        try database.run("DELETE FROM conflicts WHERE kind = \(Content.kind) AND item = \(item.id) AND \(condition)")
    }

    private func recordConflict<Content: ItemContent>(_ field: String, theirs: FieldValue, of item: Item<Content>)
        throws
    {
        try database.run(
            """
            INSERT OR REPLACE INTO conflicts (kind, item, account, field, theirs)
            VALUES (\(Content.kind), \(item.id), \(item.account), \(field), \(theirs))
            """)
    }
}

extension Reader {
    /// The other side's values by field name, with `deletionField` among them if one side deleted the item.
    func conflictingValues<Content: ItemContent>(of item: Item<Content>) throws -> [String: FieldValue] {
        let pairs = try database.all(
            "SELECT field, theirs FROM conflicts WHERE kind = \(Content.kind) AND item = \(item.id)"
        ) { (try $0.next(String.self), try $0.next(FieldValue.self)) }
        return Dictionary(uniqueKeysWithValues: pairs)
    }

    func conflict<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws -> Conflict? {
        let current = try stored(type, id)
        var theirs = try conflictingValues(of: current.item)
        guard !theirs.isEmpty, !current.isDeleted else { return nil }
        if let byServer = theirs[deletionField] { return byServer == true.fieldValue ? .deletedThere : .deletedHere }
        // The format follows whichever body is chosen.
        if theirs[FieldName.body.rawValue] != nil { theirs[FieldName.format.rawValue] = nil }
        return .fields(
            Content.fields.compactMap { field in
                theirs[field.name.rawValue].map {
                    Conflict.Field(name: field.name, mine: field.value(current.item.content), theirs: $0)
                }
            })
    }
}
