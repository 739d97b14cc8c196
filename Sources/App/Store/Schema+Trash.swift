extension Schema {
    /// A row for each deleted item. The item's own row keeps its fields until it is purged.
    static let trash: String = """
        CREATE TABLE trash (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            item INTEGER NOT NULL,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            reason TEXT NOT NULL,
            removed INTEGER NOT NULL,
            keptUntil INTEGER NOT NULL,
            -- Whether a sync removed it, and the person has not looked at the trash since.
            unseen INTEGER NOT NULL DEFAULT 0,
            UNIQUE (kind, item)
        ) STRICT;
        CREATE INDEX trashByTime ON trash (removed);
        CREATE INDEX trashByExpiry ON trash (keptUntil);
        CREATE INDEX trashUnseen ON trash (account, removed, kind) WHERE unseen;

        CREATE TABLE trashCounts (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            kind TEXT NOT NULL,
            total INTEGER NOT NULL,
            PRIMARY KEY (account, kind)
        ) STRICT, WITHOUT ROWID;
        CREATE TRIGGER trashAdded AFTER INSERT ON trash BEGIN
            INSERT INTO trashCounts VALUES (new.account, new.kind, 1) ON CONFLICT DO UPDATE SET total = total + 1;
        END;
        CREATE TRIGGER trashRemoved AFTER DELETE ON trash BEGIN
            UPDATE trashCounts SET total = total - 1 WHERE account = old.account AND kind = old.kind;
        END;

        -- What was deleted before there was a trash gets its 90 days from now.
        INSERT INTO trash (kind, item, account, reason, removed, keptUntil)
            SELECT kind, id, account, 'unknown', modified, strftime('%s', 'now') + 90 * 86400 FROM (
                SELECT 'post' AS kind, id, account, modified FROM posts WHERE deleted
                UNION ALL SELECT 'comment', id, account, modified FROM comments WHERE deleted
                UNION ALL SELECT 'todo', id, account, modified FROM todos WHERE deleted);

        """

    /// An item whose text has never changed has no rows here.
    static let history: String = """
        CREATE TABLE versions (
            kind TEXT NOT NULL,
            item INTEGER NOT NULL,
            number INTEGER NOT NULL,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            date INTEGER NOT NULL,
            origin TEXT,
            title TEXT NOT NULL,
            format TEXT NOT NULL,
            -- The `TextDelta` that makes this version's body from the next one's. The last version has none: its body
            -- is the item's.
            delta TEXT,
            UNIQUE (kind, item, number)
        ) STRICT;

        """
}
