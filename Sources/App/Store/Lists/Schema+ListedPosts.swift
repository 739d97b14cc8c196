extension Schema {
    /// Keeps pages, muted articles and second copies out of the main lists of posts and their counters.
    static let listedPosts: String = """
        -- SQLite keeps a 0 or a 1 in a row's header, but must walk the whole body to read `type`.
        ALTER TABLE posts ADD COLUMN isPage INTEGER NOT NULL DEFAULT 0;
        CREATE TRIGGER pageAdded AFTER INSERT ON posts WHEN new.type = 'page' BEGIN
            UPDATE posts SET isPage = TRUE WHERE id = new.id;
        END;
        CREATE TRIGGER pageChanged AFTER UPDATE OF type ON posts BEGIN
            UPDATE posts SET isPage = (type = 'page') WHERE id = new.id;
        END;
        ALTER TABLE posts ADD COLUMN listed INTEGER AS (NOT (isPage OR muted OR repeated));

        DROP INDEX postsByDate;
        DROP INDEX postsByTitle;
        CREATE INDEX postsByDate ON posts (account, dateKey) WHERE NOT deleted AND listed;
        CREATE INDEX postsByTitle ON posts (account, titleKey) WHERE NOT deleted AND listed;
        CREATE INDEX pagesByDate ON posts (account, dateKey) WHERE NOT deleted AND isPage;

        DROP TRIGGER postAdded;
        DROP TRIGGER postChanged;
        CREATE TRIGGER postAdded AFTER INSERT ON posts WHEN new.listed BEGIN
            UPDATE counters SET posts = posts + 1, unread = unread + new.unread WHERE account = new.account;
        END;
        CREATE TRIGGER postChanged AFTER UPDATE OF deleted, unread, isPage, muted, repeated ON posts BEGIN
            UPDATE counters SET posts = posts + (new.listed AND NOT new.deleted) - (old.listed AND NOT old.deleted),
                unread = unread + (new.unread AND new.listed AND NOT new.deleted)
                    - (old.unread AND old.listed AND NOT old.deleted)
            WHERE account = new.account;
        END;

        """
}
