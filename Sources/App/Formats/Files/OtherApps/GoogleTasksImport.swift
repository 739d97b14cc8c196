import FoundationEssentials
import PosternCalendar
import PosternJSON
import PosternModel
import PosternText

/// Reads the `Tasks.json` of Google Takeout: lists, each with its tasks and the patterns of those that repeat.
struct GoogleTasksImport {
    private static let usedKeys: Set<String> = [
        "kind", "id", "etag", "selfLink", "webViewLink", "title", "notes", "status", "due", "completed", "created",
        "updated", "parent", "position", "hidden", "deleted", "starred", "links", "scheduled_time", "task_type",
        "task_recurrence_id",
    ]

    private struct List {
        var title: String?
        var tasks: [JSONItem] = []
        var patterns: [JSONItem] = []
    }

    private let file: TextFile
    private let options: ImportOptions
    private var omissions: Omissions = Omissions(from: "Google Tasks")

    /// Fails for any other JSON. The file names its kind at its start.
    init?(file: TextFile, firstLines: [String], options: ImportOptions) {
        let start = firstLines.map { $0.prefix(1000) }.joined().prefix(1000).filter { !$0.isWhitespace }
        guard start.hasPrefix("{"), start.contains("\"kind\":\"tasks#taskLists\"") else { return nil }
        self.file = file
        self.options = options
    }

    /// - Returns: What the person should know.
    mutating func read(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        var scanner = JSONScanner(source: file.source())
        try scanner.forEachMember { key, scanner in
            guard key == "items", try scanner.peekShape() == .array else { return try scanner.skipValue() }
            try scanner.forEachElement { scanner in
                for item in try items(of: Self.list(from: &scanner)) { try each(.todo(item)) }
            }
        }
        try scanner.finish()
        return omissions.notes
    }

    private static func list(from scanner: inout JSONScanner) throws -> List {
        guard try scanner.peekShape() == .object else {
            throw JSONError(at: scanner.position, .content("expected a list of tasks, which is an object"))
        }
        var list = List()
        try scanner.forEachMember { key, scanner in
            switch (key, try scanner.peekShape()) {
            case ("title", _): list.title = try scanner.readValue().text
            case ("items", .array): try JSONItem.forEach(in: &scanner, noun: "task") { list.tasks.append($0) }
            case ("recurrences", .array):
                try JSONItem.forEach(in: &scanner, noun: "recurrence") { list.patterns.append($0) }
            default: try scanner.skipValue()
            }
        }
        return list
    }

    private mutating func items(of list: List) throws -> [PortableItem<TodoContent>] {
        var series: [String: SpawnedSeries] = [:]
        var zones: [String: Zone] = [:]
        for pattern in list.patterns {
            let id = try pattern.requiredID()
            let schedule = GoogleSchedule(pattern.object["schedule"] ?? .null, zone: options.zone)
            zones[id] = schedule.zone
            series[id] = SpawnedSeries()
            guard pattern.object["stopped"]?.boolean != true else { continue }
            var todo = TodoContent()
            todo.title = try pattern.read("title", as: .text) ?? ""
            todo.list = list.title
            todo.due = schedule.firstDay.map(When.day)
            series[id] = SpawnedSeries(pattern: PortableItem(uuid: Self.uuid(id), content: todo), rule: schedule.rule)
            if schedule.rule == nil { omissions.add("repetition that was not understood") }
        }
        var items: [PortableItem<TodoContent>] = []
        for (position, item) in list.tasks.enumerated() {
            guard item.object["deleted"]?.boolean != true else {
                omissions.add("deleted tasks")
                continue
            }
            let pattern = try item.read("task_recurrence_id", as: .id)
            var task = try task(from: item, zone: pattern.flatMap { zones[$0] } ?? options.zone)
            task.content.list = list.title
            task.content.order =
                item.object["position"]?.integer.flatMap { TodoContent.orders ~= $0 ? $0 : nil } ?? position
            if let pattern, series[pattern] != nil { series[pattern]?.tasks.append(task) } else { items.append(task) }
        }
        return items + series.sorted { $0.key < $1.key }.flatMap { $1.items(uuid: Self.uuid($0), options: options) }
    }

    private mutating func task(from item: JSONItem, zone: Zone) throws -> PortableItem<TodoContent> {
        var todo = TodoContent()
        todo.title = try item.read("title", as: .text) ?? ""
        todo.notes = try item.read("notes", as: .text) ?? ""
        todo.isCompleted = try item.read("status", as: .text) == "completed"
        todo.completedAt = todo.isCompleted ? try item.when("completed")?.date(in: .utc) : nil
        todo.created = try item.when("created")?.date(in: .utc)
        todo.parent = try item.read("parent", as: .id).map(Self.uuid)
        todo.priority = item.object["starred"]?.boolean == true ? 1 : nil
        todo.due = try due(of: item, zone: zone)
        let links = item.object["links"]?.elements?.compactMap { $0["link"]?.text } ?? []
        todo.link = links.first
        for link in links.dropFirst() { todo.addNote(link) }
        for key in item.keys where !Self.usedKeys.contains(key) { omissions.add(key) }
        return PortableItem(
            uuid: try item.read("id", as: .id).map(Self.uuid), modified: try item.when("updated")?.date(in: .utc),
            content: todo)
    }

    /// `due` is only a day, though it is written as midnight in UTC. Any time is in `scheduled_time`.
    private func due(of item: JSONItem, zone: Zone) throws -> When? {
        let times = item.object["scheduled_time"]?.elements ?? []
        let current = times.first { $0["current"]?.boolean == true } ?? times.last
        guard let date = current?["start"]?.text.flatMap({ Date(iso: $0) }) else {
            return try item.when("due").map { .day($0.day(in: .utc)) }
        }
        let wall = zone.wallTime(at: date)
        return wall.seconds == 0 ? .day(wall.day) : DateReader(now: options.now, zone: zone).anchored(.floating(wall))
    }

    private static func uuid(_ id: String) -> String { "google-" + id.stableHash }
}
