extension Schema {
    /// What servers have lost. `LostCopy` explains the first table.
    static let serverLosses: String =
        """

        CREATE TABLE lostCopies (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            kind TEXT NOT NULL,
            remoteID TEXT,
            item INTEGER NOT NULL,
            content TEXT NOT NULL,
            UNIQUE (account, kind, remoteID, item)
        ) STRICT;
        CREATE INDEX lostCopiesByItem ON lostCopies (kind, item);

        -- The items that a server has removed or reverted, until a sync comes to its end and tells the person.
        CREATE TABLE untoldLosses (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            kind TEXT NOT NULL,
            item INTEGER NOT NULL,
            loss TEXT NOT NULL,
            PRIMARY KEY (account, kind, item, loss)
        ) STRICT, WITHOUT ROWID;

        """
        + ["post", "comment", "todo"].map { kind in
            """
            CREATE TRIGGER \(kind)CopiesPurged AFTER DELETE ON \(kind)s BEGIN
                DELETE FROM lostCopies WHERE kind = '\(kind)' AND item = old.id;
            END;

            """
        }.joined()
}
