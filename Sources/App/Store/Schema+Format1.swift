/// Format 1 is released, so none of this is ever edited.
extension Schema {
    static let format1: String = accounts + posts + comments + todos + outbox + counters + dueCounts + search + drafts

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
            dateKey INTEGER AS (coalesce(-date, 9223372036854775807)),
            titleKey TEXT AS (lower(substr(title, 1, 32)))
        ) STRICT;
        CREATE UNIQUE INDEX postsByUUID ON posts (account, uuid);
        CREATE INDEX postsByRemoteID ON posts (account, remoteID) WHERE remoteID IS NOT NULL;
        CREATE INDEX postsByDate ON posts (account, dateKey) WHERE NOT deleted;
        CREATE INDEX postsByTitle ON posts (account, titleKey) WHERE NOT deleted;
        CREATE INDEX postsByAuthor ON posts (account, authorID, dateKey) WHERE NOT deleted AND authorID IS NOT NULL;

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
        CREATE INDEX commentsHeld ON comments (account, date) WHERE status = 'held' AND NOT deleted;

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
            -- Whether `due` is a moment in UTC, rather than a day or a time on the local clock.
            timed INTEGER AS (coalesce(instr(due, 'Z') > 0, 0)) STORED,
            dueKey INTEGER AS (coalesce(unixepoch(substr(due, 1, 19)), 1 << 40) * 16 + coalesce(priority, 10)) STORED,
            doneKey INTEGER AS (-coalesce(completedAt, 0)),
            familyTimed INTEGER NOT NULL DEFAULT 0,
            familyKey INTEGER NOT NULL DEFAULT 0,
            path TEXT NOT NULL DEFAULT ''
        ) STRICT;
        CREATE UNIQUE INDEX todosByUUID ON todos (account, uuid);
        CREATE INDEX todosByRemoteID ON todos (account, remoteID) WHERE remoteID IS NOT NULL;
        CREATE INDEX todosByParent ON todos (account, parent) WHERE parent IS NOT NULL;
        CREATE INDEX todosByDue ON todos (account, completed, timed, dueKey) WHERE NOT deleted;
        CREATE INDEX todosDone ON todos (account, doneKey) WHERE NOT deleted AND completed;
        CREATE INDEX todosInOrder ON todos (account, completed, familyTimed, familyKey, path) WHERE NOT deleted;
        CREATE INDEX todosByList ON todos (account, list, completed, familyTimed, familyKey, path)
            WHERE NOT deleted AND list IS NOT NULL;

        """

    private static let search: String = """
        CREATE VIRTUAL TABLE postWords USING fts5 (title, text, content = '', tokenize = 'ascii');
        CREATE VIRTUAL TABLE todoWords USING fts5 (title, text, content = '', tokenize = 'ascii');
        """

    private static let drafts: String = """
        CREATE TABLE drafts (
            id TEXT PRIMARY KEY,
            kind TEXT NOT NULL,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            item INTEGER,
            base TEXT NOT NULL,
            fields TEXT NOT NULL
        ) STRICT;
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
