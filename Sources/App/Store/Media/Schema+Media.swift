extension Schema {
    static let media: String = """
        -- The pictures that have been copied in. `siteAddress` is null while one exists only here.
        CREATE TABLE pictures (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            key TEXT NOT NULL,
            address TEXT NOT NULL,
            siteAddress TEXT,
            PRIMARY KEY (account, key)
        ) STRICT, WITHOUT ROWID;

        -- The files that the person has named in a post, and that could not be copied in.
        CREATE TABLE awaitedPictures (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            address TEXT NOT NULL,
            folder TEXT NOT NULL,
            PRIMARY KEY (account, address)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE mediaLibrary (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            address TEXT NOT NULL,
            id TEXT NOT NULL,
            title TEXT NOT NULL,
            description TEXT NOT NULL,
            PRIMARY KEY (account, address)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE terms (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            kind TEXT NOT NULL,
            id TEXT NOT NULL,
            name TEXT NOT NULL,
            PRIMARY KEY (account, kind, id)
        ) STRICT, WITHOUT ROWID;

        """
}
