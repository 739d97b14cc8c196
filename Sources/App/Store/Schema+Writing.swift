extension Schema {
    /// The fields that a site keeps beside a post's text.
    static let postFields: String = """
        ALTER TABLE posts ADD COLUMN type TEXT NOT NULL DEFAULT 'post';
        ALTER TABLE posts ADD COLUMN slug TEXT;
        ALTER TABLE posts ADD COLUMN excerpt TEXT NOT NULL DEFAULT '';
        ALTER TABLE posts ADD COLUMN sticky INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE posts ADD COLUMN password TEXT;
        ALTER TABLE posts ADD COLUMN allowsComments INTEGER NOT NULL DEFAULT 1;
        ALTER TABLE posts ADD COLUMN image TEXT;
        ALTER TABLE posts ADD COLUMN frontMatter TEXT;
        ALTER TABLE posts ADD COLUMN dateFloats INTEGER NOT NULL DEFAULT 0;

        """

    /// Format 1 fetched none of those fields. Its WordPress accounts learn at once that their sites keep them, so that
    /// an edit made before the next sync is queued, and their posts are noted as lacking them.
    static let partialPosts: String = """
        UPDATE accounts SET capabilities = '{"hasMediaLibrary":true,"takesPictures":true,"takesPages":true,' || substr(
            replace(capabilities, '"categories"',
                '"categories","type","slug","excerpt","sticky","password","allowsComments","image","dateFloats"'), 2)
        WHERE kind = 'wordpress';

        CREATE TABLE partialPosts (post INTEGER PRIMARY KEY REFERENCES posts ON DELETE CASCADE) STRICT;
        INSERT INTO partialPosts SELECT id FROM posts
            WHERE remoteID IS NOT NULL AND account IN (SELECT id FROM accounts WHERE kind = 'wordpress');

        """
}
