import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternText

/// Reads a backup that TickTick has written as CSV.
struct TickTickImport {
    private static let priorities: [Int: Int] = [5: 1, 3: 5, 1: 9]
    /// What begins each line of a checklist, and whether that item is done.
    private static let boxes: [Unicode.Scalar: Bool] = ["▫": false, "▪": true]
    private static let usedColumns: Set<String> = [
        "listname", "title", "kind", "tags", "content", "ischecklist", "startdate", "duedate", "reminder",
        "repeat",
        "priority", "status", "createdtime", "completedtime", "order", "timezone", "isallday", "isfloating",
        "columnname", "columnorder", "viewmode", "taskid", "parentid", "projectkind",
    ]

    private let file: TextFile
    private let header: CSVHeader
    private let options: ImportOptions
    private var omissions: Omissions = Omissions(from: "TickTick")

    /// Fails for any other table.
    init?(file: TextFile, header: CSVHeader, options: ImportOptions) {
        guard header.hasNames("foldername", "listname", "title") else { return nil }
        self.file = file
        self.header = header
        self.options = options
    }

    /// - Returns: What the person should know.
    mutating func read(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        // The ids only count the rows of one backup, and a subtask may come before its parent.
        var parents: [String: String] = [:]
        try forEachRow { row, uuid in
            if let id = row["taskid"] { parents[id] = uuid }
        }
        let source = self
        try source.forEachRow { row, uuid in
            guard row["title"] != nil || row["content"] != nil else { return omissions.add("rows with no text") }
            var todo = try task(from: row)
            todo.parent = row["parentid"].flatMap { parents[$0] }.flatMap { $0 == uuid ? nil : $0 }
            let isChecklist = row["kind"] == "CHECKLIST" || ["y", "true"].contains(row["ischecklist"]?.lowercased())
            let steps = isChecklist ? Self.takeChecklist(from: &todo) : []
            try each(.todo(PortableItem(uuid: uuid, content: todo)))
            for (number, var step) in steps.enumerated() {
                step.parent = uuid
                step.order = number
                try each(.todo(PortableItem(uuid: "\(uuid)-step-\(number)", content: step)))
            }
        }
        return omissions.notes
    }

    private func forEachRow(_ body: (NamedRow, _ uuid: String) throws -> Void) throws {
        var identities = StableIdentities(prefix: "ticktick")
        try NamedRow.forEach(in: file, below: header) {
            try body($0, identities.uuid(for: $0["listname"], $0["title"], $0["createdtime"]))
        }
    }

    private mutating func task(from row: NamedRow) throws -> TodoContent {
        var todo = TodoContent()
        todo.title = row["title"] ?? ""
        todo.notes = (row["content"] ?? "").replacing("\r\n", with: "\n").replacing("\r", with: "\n")
        todo.list = row["listname"]
        for tag in (row["tags"] ?? "").split(separator: ",") { todo.addTag(tag.trimmed) }
        todo.addTag(row["columnname"] ?? "")
        todo.priority = try row.number("priority").flatMap { Self.priorities[$0] }
        todo.order = row["order"].flatMap { Int($0) }.flatMap { TodoContent.orders ~= $0 ? $0 : nil }
        // The others are completed, archived and abandoned.
        todo.isCompleted = try (row.number("status") ?? 0) != 0
        todo.created = try written("createdtime", in: row)?.date(in: .utc)
        todo.completedAt = todo.isCompleted ? try written("completedtime", in: row)?.date(in: .utc) : nil
        try readDates(of: row, into: &todo)
        readReminders(of: row, into: &todo)
        if let text = row["repeat"] { readRule(text, into: &todo) }
        for name in row.headings(except: Self.usedColumns) { omissions.add(name) }
        return todo
    }

    /// A task with one date has it in both columns. A run of whole days ends at the midnight after the last.
    private func readDates(of row: NamedRow, into todo: inout TodoContent) throws {
        let zone = row["timezone"].flatMap(Zone.init(named:)) ?? options.zone
        func when(_ column: String) throws -> When? {
            let written = try written(column, in: row)
            guard case .moment(let date, _) = written else { return written }
            if row["isallday"]?.lowercased() == "true" { return .day(zone.wallTime(at: date).day) }
            let wall = When.floating(zone.wallTime(at: date))
            if row["isfloating"]?.lowercased() == "true" { return wall }
            return DateReader(now: options.now, zone: zone).anchored(wall)
        }
        let start = try when("startdate")
        todo.due = try when("duedate") ?? start
        if case (.day(let first)?, .day(let end)?) = (start, todo.due), first < end {
            todo.due = .day(end.adding(days: -1))
        }
        todo.start = start == todo.due ? nil : start
        if todo.isDueBeforeStart { todo.start = nil }
    }

    private mutating func readReminders(of row: NamedRow, into todo: inout TodoContent) {
        for text in (row["reminder"] ?? "").split(whereSeparator: { $0.isWhitespace || $0 == "," || $0 == ";" }) {
            guard let offset = Int(calendarDuration: String(text.trimmingPrefix("TRIGGER:"))),
                Reminder.offsets ~= offset
            else {
                omissions.add("reminders that were not understood")
                continue
            }
            let reminder: Reminder = todo.start == nil ? .due(offset: offset) : .start(offset: offset)
            if !todo.reminders.contains(reminder) { todo.reminders.append(reminder) }
        }
    }

    /// The parts that begin with `TT_` are TickTick's own, such as skipping public holidays.
    private mutating func readRule(_ text: String, into todo: inout TodoContent) {
        let parts = text.split(separator: ";")
        let standard = parts.filter { !$0.hasPrefix("TT_") }
        todo.recurrence = RecurrenceRule(standard.joined(separator: ";"))?.description
        guard todo.recurrence == nil || standard.count < parts.count else { return }
        todo.addNote("Repeat: \(text)")
        omissions.add("TickTick's own kinds of repetition, which are in the notes")
    }

    private func written(_ column: String, in row: NamedRow) throws -> When? {
        guard let text = row[column] else { return nil }
        do {
            return try When(written: text, order: options.dateOrder)
        } catch {
            throw row.error(in: column, error.problemInFile)
        }
    }

    private static func takeChecklist(from todo: inout TodoContent) -> [TodoContent] {
        var steps: [TodoContent] = []
        var notes: [Substring] = []
        for line in todo.notes.split(separator: "\n", omittingEmptySubsequences: false) {
            guard let isDone = line.unicodeScalars.first.flatMap({ boxes[$0] }) else {
                notes.append(line)
                continue
            }
            var step = TodoContent()
            step.title = line.dropFirst().trimmed
            step.isCompleted = isDone
            step.list = todo.list
            steps.append(step)
        }
        todo.notes = notes.joined(separator: "\n").trimmed
        return steps
    }
}
