extension Schema {
    static let feeds: String = """
        CREATE TABLE feeds (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            uuid TEXT NOT NULL UNIQUE,
            url TEXT NOT NULL UNIQUE,
            name TEXT,
            folder TEXT,
            paused INTEGER NOT NULL DEFAULT 0,
            fullText INTEGER NOT NULL DEFAULT 0,
            user TEXT,
            title TEXT,
            link TEXT,
            followed INTEGER NOT NULL DEFAULT 1,
            entityTag TEXT,
            lastModified TEXT,
            fetched INTEGER,
            nextFetch INTEGER,
            failures INTEGER NOT NULL DEFAULT 0,
            problem TEXT,
            reason TEXT
        ) STRICT;

        -- The hosts that have sent Retry-After.
        CREATE TABLE feedHosts (host TEXT PRIMARY KEY, notBefore INTEGER NOT NULL) STRICT, WITHOUT ROWID;

        CREATE TABLE prunedArticles (
            feed INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
            uuid TEXT NOT NULL,
            PRIMARY KEY (feed, uuid)
        ) STRICT, WITHOUT ROWID;

        ALTER TABLE posts ADD COLUMN feed TEXT;
        ALTER TABLE posts ADD COLUMN enclosures TEXT NOT NULL DEFAULT '';
        -- A copy of its feed's, so that a folder's articles lie together in an index.
        ALTER TABLE posts ADD COLUMN folder TEXT;
        -- `ArticleText`.
        ALTER TABLE posts ADD COLUMN articleText INTEGER;
        ALTER TABLE posts ADD COLUMN commonKey INTEGER;
        -- Whether another feed brought it first. It then shows only in its own feed and folder.
        ALTER TABLE posts ADD COLUMN repeated INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE posts ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;

        CREATE INDEX postsByFeed ON posts (account, feed, dateKey) WHERE NOT deleted AND feed IS NOT NULL;
        CREATE INDEX postsByFolder ON posts (account, folder, dateKey)
            WHERE NOT deleted AND folder IS NOT NULL AND NOT muted;
        CREATE INDEX postsMuted ON posts (account, dateKey) WHERE NOT deleted AND muted;
        CREATE INDEX postsByCommonKey ON posts (commonKey) WHERE commonKey IS NOT NULL;

        -- The copies of an article have their marks in common.
        CREATE TRIGGER copiesRead AFTER UPDATE OF unread ON posts WHEN new.commonKey IS NOT NULL BEGIN
            UPDATE posts SET unread = new.unread
            WHERE commonKey = new.commonKey AND feed <> new.feed AND unread <> new.unread;
        END;
        CREATE TRIGGER copiesStarred AFTER UPDATE OF starred ON posts WHEN new.commonKey IS NOT NULL BEGIN
            UPDATE posts SET starred = new.starred
            WHERE commonKey = new.commonKey AND feed <> new.feed AND starred <> new.starred;
        END;

        """
}
