extension Schema {
    static let savedSearches: String = """
        CREATE TABLE savedSearches (
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            query TEXT NOT NULL,
            mutes INTEGER NOT NULL,
            PRIMARY KEY (kind, name)
        ) STRICT, WITHOUT ROWID;

        """

    /// The counters of the sidebar, and the indexes of its lists. `TallyReader` says what is counted.
    ///
    /// A published post with no star and no feed, and a to-do with no list or tag, run none of the triggers.
    static let tallies: String = """
        CREATE TABLE tallies (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            subject TEXT NOT NULL,
            name TEXT NOT NULL,
            total INTEGER NOT NULL,
            open INTEGER NOT NULL,
            PRIMARY KEY (account, subject, name)
        ) STRICT, WITHOUT ROWID;
        CREATE TABLE todoTags (tag TEXT NOT NULL, todo INTEGER NOT NULL, PRIMARY KEY (tag, todo)) STRICT, WITHOUT ROWID;

        CREATE INDEX postsUnread ON posts (account, dateKey) WHERE NOT deleted AND listed AND unread;
        CREATE INDEX postsStarred ON posts (account, dateKey) WHERE NOT deleted AND starred AND NOT repeated;
        CREATE INDEX postsByStatus ON posts (account, status, dateKey)
            WHERE NOT deleted AND listed AND status <> 'published';

        \(tally("status", of: "posts", name: "item.status", when: "item.listed AND item.status <> 'published'", changedBy: "status, isPage, muted, repeated"))
        \(tally("pages", of: "posts", name: "''", when: "item.isPage", changedBy: "isPage"))
        \(tally("feed", of: "posts", name: "item.feed", when: "item.feed IS NOT NULL AND NOT item.muted", changedBy: "unread, muted"))
        \(tally("starred", of: "posts", name: "''", when: "item.starred AND NOT item.repeated", changedBy: "starred, repeated"))
        \(tally("inbox", of: "comments", name: "''", when: isInInbox("item"), changedBy: "status, unread"))
        \(tally("list", of: "todos", name: "item.list", when: "item.list IS NOT NULL", changedBy: "list, completed"))

        INSERT INTO todoTags SELECT DISTINCT value, todos.id FROM todos, \(eachTag(of: "todos"))
            WHERE tags <> '' AND NOT deleted;
        INSERT INTO tallies SELECT account, 'tag', tag, count(*), sum(NOT completed)
            FROM todoTags JOIN todos ON id = todo GROUP BY account, tag;
        CREATE TRIGGER tagsAdded AFTER INSERT ON todos WHEN new.tags <> '' BEGIN
            \(addTags)
        END;
        CREATE TRIGGER tagsChanged AFTER UPDATE OF deleted, completed, tags ON todos
        WHEN old.tags <> '' OR new.tags <> '' BEGIN
            UPDATE tallies SET total = total - 1, open = open - (NOT old.completed)
            WHERE NOT old.deleted AND account = old.account AND subject = 'tag'
                AND name IN (SELECT value FROM \(eachTag(of: "old")));
            \(removeTags)
            \(addTags)
        END;
        CREATE TRIGGER tagsRemoved AFTER DELETE ON todos WHEN old.tags <> '' BEGIN
            \(removeTags)
        END;

        """

    private static let addingToTally: String =
        "ON CONFLICT DO UPDATE SET total = total + excluded.total, open = open + excluded.open"

    private static let addTags: String = """
        INSERT INTO todoTags SELECT DISTINCT value, new.id FROM \(eachTag(of: "new"))
            WHERE NOT new.deleted AND value <> '';
        INSERT INTO tallies SELECT DISTINCT new.account, 'tag', value, 1, NOT new.completed FROM \(eachTag(of: "new"))
            WHERE NOT new.deleted AND value <> '' \(addingToTally);
        """

    private static let removeTags: String =
        "DELETE FROM todoTags WHERE todo = old.id AND tag IN (SELECT value FROM \(eachTag(of: "old")));"

    /// Tags are stored one to a line, and are split by way of JSON. U+2028 stands for the line break meanwhile: JSON
    /// does not escape it, and no tag holds it.
    static func eachTag(of row: String) -> String {
        #"json_each('[' || replace(json_quote(replace(\#(row).tags, char(10), char(8232))), char(8232), '","') || ']')"#
    }

    /// Counts the rows that are there, and keeps the count true. `name` and `condition` call the row `item`.
    private static func tally(
        _ subject: String, of table: String, name: String, when condition: String, changedBy columns: String
    ) -> String {
        let open = table == "todos" ? "(NOT item.completed)" : subject == "feed" ? "item.unread" : "0"
        func counted(_ row: String) -> String {
            "NOT \(row).deleted AND \(condition.replacing("item.", with: row + "."))"
        }
        func adding(_ amount: Int, for row: String) -> String {
            let values = "item.account, '\(subject)', \(name), \(amount), \(amount) * \(open)"
            return """
                INSERT INTO tallies SELECT \(values.replacing("item.", with: row + ".")) WHERE \(counted(row)) \
                \(addingToTally);
                """
        }
        return """
            INSERT INTO tallies SELECT account, '\(subject)', \(name), count(*), sum(\(open)) FROM \(table) AS item
                WHERE \(counted("item")) GROUP BY 1, 3;
            CREATE TRIGGER \(subject)TallyAdded AFTER INSERT ON \(table) WHEN \(counted("new")) BEGIN
                \(adding(1, for: "new"))
            END;
            CREATE TRIGGER \(subject)TallyChanged AFTER UPDATE OF deleted, \(columns) ON \(table)
            WHEN \(counted("old")) OR \(counted("new")) BEGIN
                \(adding(-1, for: "old"))
                \(adding(1, for: "new"))
            END;
            """
    }
}
