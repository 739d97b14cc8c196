extension Schema {
    static let dueCounts: String = """
        CREATE TABLE dueCounts (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            completed INTEGER NOT NULL,
            timed INTEGER NOT NULL,
            stretch INTEGER NOT NULL,
            total INTEGER NOT NULL,
            PRIMARY KEY (account, completed, timed, stretch)
        ) STRICT, WITHOUT ROWID;
        CREATE TRIGGER dueAdded AFTER INSERT ON todos BEGIN
            INSERT INTO dueCounts VALUES (new.account, new.completed, new.timed, new.dueKey >> 20, NOT new.deleted)
            ON CONFLICT DO UPDATE SET total = total + excluded.total;
        END;
        CREATE TRIGGER dueChanged AFTER UPDATE OF deleted, completed, due ON todos BEGIN
            INSERT INTO dueCounts VALUES
                (old.account, old.completed, old.timed, old.dueKey >> 20, old.deleted - 1),
                (new.account, new.completed, new.timed, new.dueKey >> 20, NOT new.deleted)
            ON CONFLICT DO UPDATE SET total = total + excluded.total;
        END;

        """
}
