extension Schema {
    /// What sync keeps between runs.
    static let outbox: String = """
        -- One row for each item that differs from its server's copy. `OutboxEntry` explains the columns.
        CREATE TABLE outbox (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            item INTEGER NOT NULL,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            state TEXT NOT NULL,
            reason TEXT,
            notBefore INTEGER,
            onServer INTEGER NOT NULL,
            unfinished INTEGER NOT NULL,
            attempt TEXT,
            base TEXT,
            UNIQUE (kind, item)
        ) STRICT;
        CREATE INDEX outboxByAccount ON outbox (account, state);

        -- The other side's value of each field that both changed. The item itself holds the person's own.
        -- A conflict is dormant while its item is deleted, so that undoing the deletion brings it back.
        CREATE TABLE conflicts (
            kind TEXT NOT NULL,
            item INTEGER NOT NULL,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            field TEXT NOT NULL,
            dormant INTEGER NOT NULL DEFAULT 0,
            theirs ANY,
            PRIMARY KEY (kind, item, field)
        ) STRICT;

        CREATE TABLE syncStates (
            account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
            queued INTEGER NOT NULL DEFAULT 0,
            failures INTEGER NOT NULL DEFAULT 0,
            retryAt INTEGER,
            notBefore INTEGER
        ) STRICT;
        CREATE TRIGGER syncStateAdded AFTER INSERT ON accounts BEGIN
            INSERT INTO syncStates (account) VALUES (new.id);
        END;
        CREATE TRIGGER outboxAdded AFTER INSERT ON outbox BEGIN
            UPDATE syncStates SET queued = queued + 1 WHERE account = new.account;
        END;
        CREATE TRIGGER outboxRemoved AFTER DELETE ON outbox BEGIN
            UPDATE syncStates SET queued = queued - 1 WHERE account = old.account;
        END;

        CREATE TABLE cursors (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            kind TEXT NOT NULL,
            cursors TEXT NOT NULL,
            PRIMARY KEY (account, kind)
        ) STRICT;

        CREATE TABLE remoteLists (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            name TEXT NOT NULL,
            readOnly INTEGER NOT NULL,
            PRIMARY KEY (account, name)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE readOnlyItems (
            kind TEXT NOT NULL,
            item INTEGER NOT NULL,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            PRIMARY KEY (kind, item)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE unreadableItems (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            kind TEXT NOT NULL,
            remoteID TEXT NOT NULL,
            version TEXT,
            reason TEXT NOT NULL,
            PRIMARY KEY (account, kind, remoteID)
        ) STRICT;

        """
}
