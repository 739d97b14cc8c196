extension Schema {
    /// What a moderator is told of a comment's writer, and the inbox.
    static let commentFields: String = """
        ALTER TABLE comments ADD COLUMN site TEXT;
        ALTER TABLE comments ADD COLUMN ip TEXT;
        ALTER TABLE comments ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
        DROP INDEX commentsHeld;
        CREATE INDEX commentsInInbox ON comments (account, date) WHERE \(isInInbox("comments")) AND NOT deleted;

        """

    /// Whether the comment in a row is held or new.
    static func isInInbox(_ row: String) -> String {
        "(\(row).status = 'held' OR \(row).unread AND \(row).status = 'approved')"
    }
}
