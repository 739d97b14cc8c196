/// The steps that build the database. Its `user_version` says how many have run.
///
/// A step that has been released is never edited: add another.
enum Schema {
    static let migrations: [String] = [accounts + posts + comments + todos + outbox + counters]

    private static let accounts: String = """
        CREATE TABLE accounts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            name TEXT NOT NULL UNIQUE COLLATE NOCASE,
            user TEXT NOT NULL,
            email TEXT,
            connection TEXT,
            capabilities TEXT NOT NULL,
            loggedIn INTEGER NOT NULL DEFAULT 0,
            needsPassword INTEGER NOT NULL DEFAULT 0,
            lastSynced INTEGER
        ) STRICT;

        CREATE TABLE credentials (
            account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
            passwordHash TEXT NOT NULL,
            recoveryHash TEXT,
            failures INTEGER NOT NULL
        ) STRICT;

        CREATE TABLE authors (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            id TEXT NOT NULL,
            name TEXT NOT NULL,
            username TEXT,
            email TEXT,
            PRIMARY KEY (account, id)
        ) STRICT, WITHOUT ROWID;

        -- The ids that items had in the last file to bring them, so that a later file can point at them.
        CREATE TABLE sourceIDs (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            kind TEXT NOT NULL,
            sourceID TEXT NOT NULL,
            item INTEGER NOT NULL,
            PRIMARY KEY (account, kind, sourceID)
        ) STRICT, WITHOUT ROWID;

        """

    private static let posts: String = """
        CREATE TABLE posts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            uuid TEXT NOT NULL,
            remoteID TEXT,
            version TEXT,
            modified INTEGER NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            comments INTEGER NOT NULL DEFAULT 0,
            title TEXT NOT NULL,
            format TEXT NOT NULL,
            author TEXT,
            authorID TEXT,
            date INTEGER,
            status TEXT NOT NULL,
            link TEXT,
            tags TEXT NOT NULL,
            categories TEXT NOT NULL,
            unread INTEGER NOT NULL,
            starred INTEGER NOT NULL,
            body TEXT NOT NULL,
            original TEXT,
            dateKey INTEGER AS (coalesce(-date, 9223372036854775807))
        ) STRICT;
        CREATE UNIQUE INDEX postsByUUID ON posts (account, uuid);
        CREATE INDEX postsByRemoteID ON posts (account, remoteID) WHERE remoteID IS NOT NULL;
        CREATE INDEX postsByDate ON posts (account, dateKey) WHERE NOT deleted;

        """

    private static let comments: String = """
        CREATE TABLE comments (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            uuid TEXT NOT NULL,
            remoteID TEXT,
            version TEXT,
            modified INTEGER NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            post TEXT NOT NULL,
            parent TEXT,
            author TEXT,
            email TEXT,
            date INTEGER,
            status TEXT NOT NULL,
            format TEXT NOT NULL,
            body TEXT NOT NULL,
            original TEXT
        ) STRICT;
        CREATE UNIQUE INDEX commentsByUUID ON comments (account, uuid);
        CREATE INDEX commentsByRemoteID ON comments (account, remoteID) WHERE remoteID IS NOT NULL;
        CREATE INDEX commentsByPost ON comments (account, post);

        """

    private static let todos: String = """
        CREATE TABLE todos (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            uuid TEXT NOT NULL,
            remoteID TEXT,
            version TEXT,
            modified INTEGER NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            title TEXT NOT NULL,
            completed INTEGER NOT NULL,
            completedAt INTEGER,
            created INTEGER,
            start TEXT,
            due TEXT,
            priority INTEGER,
            list TEXT,
            tags TEXT NOT NULL,
            parent TEXT,
            recurrence TEXT,
            post TEXT,
            link TEXT,
            notes TEXT NOT NULL,
            original TEXT,
            sortKey TEXT AS (coalesce(due, '~') || ' ' || coalesce(priority, '~'))
        ) STRICT;
        CREATE UNIQUE INDEX todosByUUID ON todos (account, uuid);
        CREATE INDEX todosByRemoteID ON todos (account, remoteID) WHERE remoteID IS NOT NULL;
        CREATE INDEX todosInOrder ON todos (account, sortKey) WHERE NOT deleted;

        """

    private static let counters: String = """
        CREATE TABLE counters (
            account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
            posts INTEGER NOT NULL DEFAULT 0,
            unread INTEGER NOT NULL DEFAULT 0,
            todos INTEGER NOT NULL DEFAULT 0,
            open INTEGER NOT NULL DEFAULT 0
        ) STRICT;
        CREATE TRIGGER accountAdded AFTER INSERT ON accounts BEGIN
            INSERT INTO counters (account) VALUES (new.id);
        END;

        -- Items are marked as deleted before their rows go, so removing a row changes no count.
        CREATE TRIGGER postAdded AFTER INSERT ON posts BEGIN
            UPDATE counters SET posts = posts + 1, unread = unread + new.unread WHERE account = new.account;
        END;
        CREATE TRIGGER postChanged AFTER UPDATE OF deleted, unread ON posts BEGIN
            UPDATE counters SET posts = posts + old.deleted - new.deleted,
                unread = unread + (new.unread AND NOT new.deleted) - (old.unread AND NOT old.deleted)
            WHERE account = new.account;
        END;
        CREATE TRIGGER todoAdded AFTER INSERT ON todos BEGIN
            UPDATE counters SET todos = todos + 1, open = open + (NOT new.completed) WHERE account = new.account;
        END;
        CREATE TRIGGER todoChanged AFTER UPDATE OF deleted, completed ON todos BEGIN
            UPDATE counters SET todos = todos + old.deleted - new.deleted,
                open = open + (old.completed OR old.deleted) - (new.completed OR new.deleted)
            WHERE account = new.account;
        END;
        CREATE TRIGGER commentAdded AFTER INSERT ON comments BEGIN
            UPDATE posts SET comments = comments + 1 WHERE account = new.account AND uuid = new.post;
        END;
        CREATE TRIGGER commentChanged AFTER UPDATE OF deleted, post ON comments BEGIN
            UPDATE posts SET comments = comments - (NOT old.deleted) WHERE account = old.account AND uuid = old.post;
            UPDATE posts SET comments = comments + (NOT new.deleted) WHERE account = new.account AND uuid = new.post;
        END;

        """
}
