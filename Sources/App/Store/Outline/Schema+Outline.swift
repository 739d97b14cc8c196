extension Schema {
    /// Where each to-do stands in the lists. `Placement` explains the columns, and `HiddenCounts` the counters.
    static let outline: String = """
        ALTER TABLE todos ADD COLUMN folded INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE todos ADD COLUMN parentID INTEGER;
        ALTER TABLE todos ADD COLUMN depth INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE todos ADD COLUMN subtasks INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE todos ADD COLUMN subtasksDone INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE todos ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE todos ADD COLUMN waitTimed INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE todos ADD COLUMN waitKey INTEGER;
        ALTER TABLE todos ADD COLUMN keyInAll TEXT;
        ALTER TABLE todos ADD COLUMN keyInList TEXT;

        -- The lists that are not sorted by date. All has the empty name.
        CREATE TABLE todoOrders (list TEXT PRIMARY KEY, sorting TEXT NOT NULL) STRICT, WITHOUT ROWID;

        CREATE TABLE hiddenCounts (
            account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
            subject TEXT NOT NULL,
            name TEXT NOT NULL,
            completed INTEGER NOT NULL,
            hidden INTEGER NOT NULL,
            waitTimed INTEGER NOT NULL,
            waitKey INTEGER NOT NULL,
            total INTEGER NOT NULL,
            PRIMARY KEY (account, subject, name, completed, hidden, waitTimed, waitKey)
        ) STRICT, WITHOUT ROWID;
        CREATE TRIGGER hiddenChanged AFTER UPDATE OF deleted, completed, list, tags, hidden, waitTimed, waitKey ON todos
        WHEN \(mayBeHidden("old")) OR \(mayBeHidden("new")) BEGIN
            \(countHidden("old", by: -1))
            \(countHidden("new", by: 1))
        END;

        DROP INDEX todosInOrder;
        DROP INDEX todosByList;
        \(placeExistingTodos)

        -- Each ends in the columns that hide a row, so that passing over one does not read it.
        CREATE INDEX todosInOrder ON todos (account, completed, familyTimed, familyKey, path, \(hiding))
            WHERE NOT deleted;
        CREATE INDEX todosByList ON todos (account, list, completed, familyTimed, familyKey, path, \(hiding))
            WHERE NOT deleted AND list IS NOT NULL;
        CREATE INDEX todosSortedInAll ON todos (account, completed, keyInAll, \(hiding))
            WHERE NOT deleted AND keyInAll IS NOT NULL;
        CREATE INDEX todosSortedInList ON todos (account, list, completed, keyInList, \(hiding))
            WHERE NOT deleted AND keyInList IS NOT NULL;
        CREATE INDEX todosWithStart ON todos (account, timed, dueKey, id, waitTimed, waitKey)
            WHERE NOT deleted AND NOT completed AND start IS NOT NULL;
        CREATE INDEX todosWaiting ON todos (account, waitTimed, waitKey, path) WHERE NOT deleted AND waitKey IS NOT NULL;

        """

    private static let hiding: String = "hidden, waitTimed, waitKey"

    /// What `Placement` works out, for the to-dos of format 1. None of them is folded.
    private static let placeExistingTodos: String = """
        WITH RECURSIVE tree (id, account, uuid, list, completed, parentID, depth, wait) AS (
            SELECT id, account, uuid, list, completed, NULL, 0, iif(completed, NULL, \(wait(of: "todos"))) FROM todos
            WHERE NOT deleted AND length(path) = 10 AND (start IS NOT NULL OR uuid IN (SELECT parent FROM todos))
            UNION ALL
            SELECT below.id, below.account, below.uuid, below.list, below.completed, tree.id,
                iif(NOT tree.completed AND below.list IS tree.list, min(tree.depth + 1, 8), 0),
                iif(below.completed, NULL, coalesce(max(tree.wait, \(wait(of: "below"))), tree.wait, \(wait(of: "below"))))
            FROM tree JOIN todos AS below ON below.account = tree.account AND below.parent = tree.uuid
            WHERE NOT below.deleted AND length(below.path) > 10
        )
        UPDATE todos SET parentID = tree.parentID, depth = tree.depth, waitTimed = coalesce(tree.wait & 1, 0),
            waitKey = (tree.wait >> 1) * 16
        FROM tree WHERE todos.id = tree.id;
        UPDATE todos SET subtasks = steps.total, subtasksDone = steps.done
        FROM (SELECT parentID, count(*) AS total, sum(completed) AS done FROM todos GROUP BY parentID) AS steps
        WHERE todos.id = steps.parentID;
        """

    /// The seconds of a row's start, and in the lowest bit whether it is a moment.
    private static func wait(of row: String) -> String {
        "strftime('%s', substr(\(row).start, 1, 19)) * 2 + (instr(\(row).start, 'Z') > 0)"
    }

    private static func mayBeHidden(_ row: String) -> String { "(\(row).hidden OR \(row).waitKey IS NOT NULL)" }

    private static func countHidden(_ row: String, by amount: Int) -> String {
        """
        INSERT INTO hiddenCounts
            SELECT \(row).account, subject, name, \(row).completed, \(row).hidden, \(row).waitTimed,
                coalesce(\(row).waitKey, -1 << 50), \(amount)
            FROM (
                SELECT 'all' AS subject, '' AS name UNION SELECT 'list', \(row).list
                UNION SELECT 'tag', nullif(value, '') FROM \(eachTag(of: row)))
            WHERE name IS NOT NULL AND NOT \(row).deleted AND \(mayBeHidden(row))
            ON CONFLICT DO UPDATE SET total = total + excluded.total;
        """
    }
}
