extension Schema {
    /// What a to-do needs for reminders, a manual order and a series that stays on its dates.
    static let todoFields: String = """
        ALTER TABLE todos ADD COLUMN reminders TEXT NOT NULL DEFAULT '';
        ALTER TABLE todos ADD COLUMN acknowledged INTEGER;
        ALTER TABLE todos ADD COLUMN sortOrder INTEGER;
        ALTER TABLE todos ADD COLUMN postponedFrom TEXT;
        ALTER TABLE todos ADD COLUMN excludedDates TEXT NOT NULL DEFAULT '';
        ALTER TABLE todos ADD COLUMN tickOf TEXT;
        CREATE INDEX todosByTick ON todos (account, tickOf) WHERE tickOf IS NOT NULL;

        """
}
