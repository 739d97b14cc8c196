import FoundationEssentials
import PosternModel

/// Why a to-do is left out of All and of its list. The raw values are stored.
enum Hiding: Int, CaseIterable, FieldConvertible {
    case shown = 0
    /// It is beneath a to-do that is folded.
    case folded = 1
    /// It is the record of one tick of a repeating to-do.
    case tick = 2
}

/// What the lists need to know of a to-do's family. It is kept in columns beside the to-do's fields.
struct Placement: Equatable {
    /// Where the to-do is among the others.
    struct Position: Equatable {
        /// The `timed` and `dueKey` of the root of its tree.
        var familyTimed: Bool
        var familyKey: Int
        /// The root's id, and then a number for each level down to the to-do.
        var path: String
    }

    /// What its row shows of its family, and whether it is shown at all.
    struct Standing: Equatable {
        var parentID: ItemID?
        var depth: Int = 0
        var subtasks: Int = 0
        var subtasksDone: Int = 0
        var hidden: Hiding = .shown
        /// Whether `waitKey` is a moment in UTC, rather than a day or a time on the local clock.
        var waitTimed: Bool = false
        /// The latest start of the open to-dos down to this one, on the scale of `dueKey`.
        var waitKey: Int?
    }

    static let columns: SQL =
        "familyTimed, familyKey, path, parentID, depth, subtasks, subtasksDone, hidden, waitTimed, waitKey"

    var position: Position
    var standing: Standing

    /// Writes only what differs from `old`, since naming a column runs its triggers and rewrites its indexes.
    func write(over old: Placement, of id: ItemID, in database: Database) throws {
        if position != old.position {
            try database.run(
                """
                UPDATE todos SET familyTimed = \(position.familyTimed), familyKey = \(position.familyKey),
                    path = \(position.path)
                WHERE id = \(id)
                """)
        }
        guard standing != old.standing else { return }
        // These three are in every index of the lists, and seldom change.
        let isHiddenAlike =
            standing.hidden == old.standing.hidden && standing.waitTimed == old.standing.waitTimed
            && standing.waitKey == old.standing.waitKey
        let hiding: SQL =
            isHiddenAlike
            ? "" : ", hidden = \(standing.hidden), waitTimed = \(standing.waitTimed), waitKey = \(standing.waitKey)"
        try database.run(
            """
            UPDATE todos SET parentID = \(standing.parentID), depth = \(standing.depth), subtasks = \(standing.subtasks),
                subtasksDone = \(standing.subtasksDone)\(hiding)
            WHERE id = \(id)
            """)
    }
}

extension Placement {
    init(_ row: inout Row) throws {
        position = Position(familyTimed: try row.next(), familyKey: try row.next(), path: try row.next())
        standing = Standing(
            parentID: try row.next(), depth: try row.next(), subtasks: try row.next(), subtasksDone: try row.next(),
            hidden: try row.next(), waitTimed: try row.next(), waitKey: try row.next())
    }
}

extension Placement.Standing {
    /// Waits for `start` too, if that is later than what it waits for.
    mutating func wait(for start: When) {
        let key = DueRange.key(start.date(in: .utc).wholeSeconds)
        guard key > waitKey ?? .min else { return }
        waitKey = key
        waitTimed = start.isMoment
    }
}

extension When {
    /// Reads the columns `waitTimed` and `waitKey`.
    init(waitKey: Int, isTimed: Bool) {
        let date = Date(timeIntervalSince1970: Double(waitKey / DueRange.key(1)))
        let wall = WallTime(date)
        self = isTimed ? .moment(date) : wall.seconds == 0 ? .day(wall.day) : .floating(wall)
    }

    fileprivate var isMoment: Bool {
        if case .moment = self { true } else { false }
    }
}
