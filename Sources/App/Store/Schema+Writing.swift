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

        """
}
