/// The steps that build the database. Its `user_version` says how many have run.
///
/// A step that has been released is never edited: add another.
enum Schema {
    static let migrations: [Migration] = [
        Migration { format1 },
        Migration { format2.joined() },
    ]

    private static let format2: [String] = [
        tableVersions,
        outboxOrder,
        postFields,
        feeds,
        listedPosts,
        todoFields,
        commentFields,
        savedSearches,
        tallies,
        searchVersion,
        searchBuffer,
        serverLosses,
        trash,
        history,
        draftChanges,
        media,
        partialPosts,
        outline,
        alarms,
    ]

    /// `TableVersions` explains this.
    private static let tableVersions: String = """
        CREATE TABLE tableVersions (name TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT, WITHOUT ROWID;

        """

    /// The index gathers 16 MB of words, not one, before it writes them out. A large import then merges far less.
    private static let searchBuffer: String = """
        INSERT INTO postWords (postWords, rank) VALUES ('hashsize', 16000000);

        """

    /// Each kind's entries lie in the order in which they were queued, so they can be read a page at a time.
    private static let outboxOrder: String = """
        DROP INDEX outboxByAccount;
        CREATE INDEX outboxByAccount ON outbox (account, state, kind);

        """

    /// Builds the index again, now that it holds the text that libxml2 finds, and records the rules that made it.
    private static let searchVersion: String = """
        CREATE TABLE searchVersion (version TEXT NOT NULL) STRICT;
        INSERT INTO searchVersion VALUES (wordsVersion());
        INSERT INTO postWords (postWords) VALUES ('delete-all');
        INSERT INTO postWords (rowid, title, text)
            SELECT id, words(title, FALSE), words(body, format = 'html') FROM posts;
        INSERT INTO todoWords (todoWords) VALUES ('delete-all');
        INSERT INTO todoWords (rowid, title, text)
            SELECT id, words(title, FALSE), words(notes, FALSE) FROM todos;
        """
}
