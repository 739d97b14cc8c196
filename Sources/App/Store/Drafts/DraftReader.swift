import PosternModel

public struct DraftReader {
    let database: Database

    /// The drafts that were neither saved nor discarded, oldest first.
    public func all(in accounts: [AccountID]) throws -> [Draft] {
        let drafts = try database.all(
            "SELECT id, kind, account, item, base, fields FROM drafts WHERE account IN (\(each: accounts)) ORDER BY rowid"
        ) { row in
            Draft(
                id: try row.next(), kind: try row.next(), account: try row.next(), item: try row.next(),
                base: try row.next(JSONColumn<ItemRecord>.self).value,
                values: try row.next(JSONColumn<[String: String]>.self).value)
        }
        return try drafts.map { written in
            var draft = written
            draft.apply(try changes(toDraft: draft.id))
            return draft
        }
    }

    private func changes(toDraft id: String) throws -> [DraftChange] {
        try database.all("SELECT field, start, length, text FROM draftChanges WHERE draft = \(id) ORDER BY sequence") {
            row in
            let key: String = try row.next()
            let start: Int? = try row.next()
            let length: Int? = try row.next()
            let text: String? = try row.next()
            guard let start, let length, length >= 0 else { return .set(key: key, text: text) }
            return .replace(key: key, range: start..<start + length, text: text ?? "")
        }
    }
}
