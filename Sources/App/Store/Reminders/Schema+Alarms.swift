extension Schema {
    /// A row for each time at which a to-do is to ring, or has rung. `AlarmWriter` keeps it in step with the to-dos.
    static let alarms: String = """
        CREATE TABLE alarms (
            todo INTEGER NOT NULL REFERENCES todos ON DELETE CASCADE,
            -- When it rings for a person in UTC. The next three columns give the time in any other zone.
            roughly INTEGER NOT NULL,
            reminder TEXT NOT NULL,
            start TEXT,
            due TEXT,
            account INTEGER NOT NULL,
            -- If its time is no later than this, it is too old to ring, or was dismissed elsewhere.
            silentUntil INTEGER NOT NULL,
            rung INTEGER NOT NULL,
            PRIMARY KEY (todo, roughly)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX alarmsToRing ON alarms (account, roughly) WHERE NOT rung;

        """
}
