import FoundationEssentials
import PosternCalendar
import PosternModel

/// Reads the tasks that `task export` writes.
struct TaskwarriorImport {
    private static let usedKeys: Set<String> = [
        "id", "uuid", "description", "status", "entry", "modified", "end", "due", "wait", "scheduled", "project",
        "priority", "tags", "annotations", "recur", "rtype", "mask", "imask", "parent", "urgency",
    ]

    private let options: ImportOptions
    private var omissions: Omissions = Omissions(from: "Taskwarrior")
    /// By the UUID of the pattern.
    private var series: [String: SpawnedSeries] = [:]

    init(options: ImportOptions) {
        self.options = options
    }

    static func wrote(_ item: JSONItem) -> Bool { item.has("description") && item.has("entry") && !item.has("title") }

    /// - Returns: Nil for a part of a series, which `finish` hands over.
    mutating func add(_ item: JSONItem) throws -> PortableItem<TodoContent>? {
        let status = try item.read("status", as: .text) ?? "pending"
        var task = try item.portable(content(of: item, status: status))
        let period = try item.read("recur", as: .text)
        let rule = try period.flatMap { try self.rule(period: $0, until: when("until", in: item)) }
        for key in item.keys where !Self.usedKeys.contains(key) && (key != "until" || rule == nil) {
            omissions.add(key)
        }
        if status == "deleted" { omissions.add("being deleted, which has become being done") }
        if let period, rule == nil {
            task.content.addNote("recur: \(period)")
            omissions.add("recur that was not understood, which is in the notes")
        }
        // `parent` is the pattern of a series, and not a task of which this is a step.
        if period != nil, let pattern = try item.read("parent", as: .id) {
            series[pattern, default: SpawnedSeries()].tasks.append(task)
            if series[pattern]?.pattern == nil, !task.content.isCompleted { series[pattern]?.rule = rule }
        } else if let uuid = task.uuid, status == "recurring" || item.has("mask") {
            series[uuid, default: SpawnedSeries()].pattern = task
            series[uuid]?.rule = task.content.isCompleted ? nil : rule
        } else {
            task.content.recurrence = rule
            return task
        }
        return nil
    }

    /// - Returns: What the person should know.
    func finish(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        for (uuid, group) in series.sorted(by: { $0.key < $1.key }) {
            for item in group.items(uuid: uuid, options: options) { try each(.todo(item)) }
        }
        return omissions.notes
    }

    private mutating func content(of item: JSONItem, status: String) throws -> TodoContent {
        var todo = try item.todo()
        todo.title = try item.require("description", as: .text)
        todo.isCompleted = !["pending", "waiting", "recurring"].contains(status)
        todo.created = try item.when("entry")?.date(in: .utc)
        todo.completedAt = try item.when("end")?.date(in: .utc)
        todo.list = try item.read("project", as: .text)
        let annotations = JSONConversion(expected: "a list") { $0.elements?.compactMap { $0["description"]?.text } }
        todo.notes = try item.read("annotations", as: annotations)?.joined(separator: "\n") ?? ""
        todo.due = try when("due", in: item)
        // Its own `start` is when a timer was started.
        todo.start = try [when("scheduled", in: item), when("wait", in: item)].compactMap(\.self).max {
            $0.date(in: options.zone) < $1.date(in: options.zone)
        }
        if todo.isDueBeforeStart, let start = todo.start, let due = todo.due,
            start.day(in: options.zone) > due.day(in: options.zone) || !due.isAllDay
        {
            todo.start = nil
            omissions.add("wait or scheduled after the due date")
        }
        return todo
    }

    /// Taskwarrior has no whole days. `due:today` is stored as the local midnight, and `eod` as the second before it.
    private func when(_ key: String, in item: JSONItem) throws -> When? {
        let when = try item.when(key)
        guard case .moment(let date, _) = when else { return when }
        let wall = options.zone.wallTime(at: date)
        if wall.seconds == 0 || wall.seconds == Day.seconds - 1 { return .day(wall.day) }
        return item.has("recur") ? DateReader(now: options.now, zone: options.zone).anchored(.floating(wall)) : when
    }

    private func rule(period: String, until: When?) -> String? {
        guard var rule = RecurrenceRule(taskwarriorPeriod: period) else { return nil }
        rule.end(at: until)
        return rule.description
    }
}
