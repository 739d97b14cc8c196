extension Schema {
    /// What has been typed since a draft's row was written, in order. A row with no `start` sets a whole value.
    static let draftChanges: String = """
        CREATE TABLE draftChanges (
            draft TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE,
            sequence INTEGER NOT NULL,
            field TEXT NOT NULL,
            start INTEGER,
            length INTEGER,
            text TEXT,
            PRIMARY KEY (draft, sequence)
        ) STRICT, WITHOUT ROWID;

        """
}
