extension Schema {
    static let articleFields: String = """
        ALTER TABLE posts ADD COLUMN feed TEXT;
        ALTER TABLE posts ADD COLUMN enclosures TEXT NOT NULL DEFAULT '';

        """
}
