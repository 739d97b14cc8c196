import Foundation
import PosternCalendar
import PosternFiles
import PosternModel
import PosternText
import Testing

extension Imported {
    fileprivate func item(_ title: String) throws -> PortableItem<TodoContent> {
        try #require(todos.first { $0.content.title == title && $0.content.tickOf == nil })
    }

    fileprivate func todo(_ title: String) throws -> TodoContent { try item(title).content }
}

/// It is Friday 15 January 2027, in UTC.
struct TodoistTests {
    private let text: String = """
        TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,AUTHOR,RESPONSIBLE,DATE,DATE_LANG,TIMEZONE,DURATION,DURATION_UNIT,DEADLINE
        meta,view_style=list,,,,,,,,,,,
        section,Shed,,,,,,,,,,,
        task,Oil the mower @outside,Use the thin oil,1,1,,Bo (7),every monday at 9am,en,Europe/Oslo,30,minute,
        note,"Filter, too",,,,,,,,,,,
        task,Find the funnel,,4,2,,,,en,,,,
        task,Rinse it,,3,3,,,3 Jan,en,,,,
        ,,,,,,,,,,,,
        task,Order seed,,2,1,,,Feb 1 2027,en,,,,2027-02-10
        task,Water,,4,1,,,every! 3 days,en,,,,
        task,Rake,,4,1,,,jeden Montag,de,,,,
        """

    @Test func `tasks come nested, and sections and comments are no tasks`() throws {
        let file = try Imported(text, name: "Garden [2203306141].csv")
        #expect(file.todos.count == 6)
        #expect(try file.todo("Find the funnel").parent == file.item("Oil the mower").uuid)
        #expect(try file.todo("Rinse it").parent == file.item("Find the funnel").uuid)
        #expect(try file.todo("Order seed").parent == nil)
        #expect(try file.todo("Oil the mower").notes == "Use the thin oil\n\nFilter, too")
        #expect(try file.todo("Oil the mower").tags == ["outside", "Shed"])
        #expect(file.todos.map(\.content.priority) == [1, nil, 9, 5, nil, nil])
        #expect(file.todos.allSatisfy { $0.content.list == "Garden" })
        #expect(try Imported(text, name: "Garden.csv").todos == file.todos)
    }

    @Test func `dates, deadlines and repetition are read, and the rest is named`() throws {
        let file = try Imported(text, name: "Garden.csv")
        #expect(try file.todo("Oil the mower").recurrence == "FREQ=WEEKLY;BYDAY=MO")
        #expect(try file.todo("Oil the mower").due == When(iso: "2027-01-18T08:00Z[Europe/Oslo]"))
        #expect(try file.todo("Rinse it").due == When(iso: "2027-01-03"))
        #expect(try file.todo("Order seed").start == When(iso: "2027-02-01"))
        #expect(try file.todo("Order seed").due == When(iso: "2027-02-10"))
        #expect(try file.todo("Water").recurrence == "FREQ=DAILY;INTERVAL=3;X-FROM=DONE")
        #expect(try file.todo("Rake").notes == "Date: jeden Montag")
        let omitted = "RESPONSIBLE (1); DURATION (1); dates that were not understood, which are in the notes (1)"
        #expect(file.notes == ["Not carried over from Todoist: \(omitted)."])
    }
}

extension TodoistTests {
    @Test(arguments: [("every morning", "FREQ=DAILY"), ("every day at 8am ending Feb 10", "FREQ=DAILY;UNTIL=20270210")])
    func `a rule may name a time`(date: String, rule: String) throws {
        let file = try Imported("TYPE,CONTENT,PRIORITY,INDENT,DATE\ntask,Run,4,1,\(date)", name: "Sport.csv")
        #expect(try file.todo("Run").recurrence == rule)
        #expect(try file.todo("Run").due?.isAllDay == false)
    }
}

struct TickTickTests {
    private let text: String = """
        "Date: 2027-01-15+0000"
        "Version: 7.1"
        "Status:
        0 Normal
        1 Completed
        2 Archived"
        "Folder Name","List Name","Title","Kind","Tags","Content","Start Date","Due Date","Reminder","Repeat",\
        "Priority","Status","Completed Time","Timezone","Is All Day","taskId","parentId"
        "","Home","Buy paint","TEXT","","","","","","","1","2","2027-01-02T10:00:00+0000","","","2","1"
        "Life","Home","Paint","CHECKLIST","diy, walls","Two coats
        ▫Sand
        ▪Tape","2027-01-19T23:00:00+0000","2027-01-19T23:00:00+0000","","","5","0","","Europe/Oslo","true","1",""
        "","Work","Report","TEXT","","","2027-01-18T08:00:00+0000","2027-01-18T08:00:00+0000","-PT15M",\
        "RRULE:FREQ=WEEKLY;INTERVAL=1;TT_SKIP=HOLIDAY","3","0","","Europe/Oslo","false","3",""
        """

    @Test func `a backup gives its lists, subtasks, checklists and priorities`() throws {
        let file = try Imported(text, name: "backup.csv")
        #expect(file.todos.map(\.content.title) == ["Buy paint", "Paint", "Sand", "Tape", "Report"])
        #expect(file.todos.map(\.content.priority) == [9, 1, nil, nil, 5])
        #expect(file.todos.map(\.content.isCompleted) == [true, false, false, true, false])
        #expect(try file.todo("Buy paint").parent == file.item("Paint").uuid)
        #expect(try file.todo("Sand").parent == file.item("Paint").uuid)
        #expect(try file.todo("Paint").notes == "Two coats")
        #expect(try file.todo("Paint").tags == ["diy", "walls"])
    }

    @Test func `its dates are on its own clock, with their rules and reminders`() throws {
        let file = try Imported(text, name: "backup.csv")
        #expect(try file.todo("Paint").due == When(iso: "2027-01-20"))
        #expect(try file.todo("Report").due == When(iso: "2027-01-18T08:00Z[Europe/Oslo]"))
        #expect(try file.todo("Report").start == nil)
        #expect(try file.todo("Report").recurrence == "FREQ=WEEKLY;INTERVAL=1")
        #expect(try file.todo("Report").reminders == [.due(offset: -900)])
        #expect(file.notes.first?.contains("Folder Name (1); TickTick's own kinds of repetition") == true)
    }

    @Test func `a table that a spreadsheet has saved again says the same`() throws {
        let saved = text.replacing(#""5","0""#, with: "5.0,0.0").replacing("parentId", with: "Parent ID")
        #expect(try Imported(saved, name: "backup.csv").todos == Imported(text, name: "backup.csv").todos)
    }

    @Test func `a priority that is no number is named with its line`() {
        let broken = text.replacing(#""5","0""#, with: "n/a,0")
        let error = #expect(throws: FileError.self) { try Imported(broken, name: "backup.csv") }
        #expect(error?.description.contains("line 9: Priority should be a whole number") == true)
    }

    @Test func `a date that cannot be read is named with its line`() {
        let broken = text.replacing("2027-01-02T10:00:00+0000", with: "soon")
        let error = #expect(throws: FileError.self) { try Imported(broken, name: "backup.csv") }
        #expect(error?.description.contains("line 8: Completed Time should be a date") == true)
    }
}

struct GoogleTasksTests {
    private let text: String = """
        {
          "kind": "tasks#taskLists",
          "items": [{"kind": "tasks#tasks", "items": [
            {"id": "b", "parent": "a", "title": "Find passport", "status": "completed", "completed": "2027-01-03T09:00:00.5Z"},
            {"id": "a", "title": "Book trip", "notes": "By train", "status": "needsAction", "starred": true,
             "due": "2027-02-01T00:00:00.000Z", "links": [{"link": "https://a.test/"}], "assignee_email": "bo@a.test"},
            {"id": "c", "title": "Old", "deleted": true},
            {"id": "d", "title": "Bins", "status": "completed", "task_recurrence_id": "r", "due": "2027-01-05T00:00:00Z"},
            {"id": "e", "title": "Bins", "status": "needsAction", "task_recurrence_id": "r",
             "scheduled_time": [{"current": true, "start": "2027-01-19T06:00:00Z"}]}],
            "recurrences": [{"id": "r", "title": "Bins", "schedule": {"first_instance_date": "2027-01-05T00:00:00Z",
              "time_zone": "Europe/Oslo", "interval": {"weekly": {}, "interval_multiplier": 2}}}],
            "title": "Home"}]
        }
        """

    @Test func `a takeout gives its lists, subtasks, days and series`() throws {
        let file = try Imported(text, name: "Tasks.json")
        #expect(file.todos.map(\.content.title) == ["Find passport", "Book trip", "Bins", "Bins"])
        #expect(file.todos.allSatisfy { $0.content.list == "Home" })
        #expect(try file.todo("Find passport").parent == file.item("Book trip").uuid)
        #expect(try file.todo("Book trip").due == When(iso: "2027-02-01"))
        #expect(try file.todo("Book trip").priority == 1)
        #expect(try file.todo("Bins").due == When(iso: "2027-01-19T06:00Z[Europe/Oslo]"))
        #expect(try file.todo("Bins").recurrence == "FREQ=WEEKLY;INTERVAL=2")
        #expect(try file.todos.last?.content.tickOf == file.item("Bins").uuid)
        #expect(file.notes == ["Not carried over from Google Tasks: assignee_email (1); deleted tasks (1)."])
    }
}

struct TaskwarriorTests {
    private func imported(_ tasks: String...) throws -> Imported {
        try Imported("[" + tasks.map { #"{"entry": "20270101T100000Z", \#($0)}"# }.joined(separator: ",") + "]")
    }

    @Test func `a day is a day, wait is the start, and what has no place is named`() throws {
        let file = try imported(
            #""description": "Tax", "due": "20270115T000000Z", "priority": "H", "depends": ["x"], "urgency": 9.1"#,
            #""description": "Sow", "status": "waiting", "wait": "20270301T000000Z", "estimate": "2h""#)
        #expect(try file.todo("Tax").due == When(iso: "2027-01-15"))
        #expect(try file.todo("Tax").priority == 1)
        #expect(try file.todo("Sow").start == When(iso: "2027-03-01"))
        #expect(file.notes == ["Not carried over from Taskwarrior: depends (1); estimate (1)."])
    }

    @Test(arguments: ["pending", "completed"])
    func `a pattern and its tasks become one to-do and its ticks`(status: String) throws {
        let rent = #""description": "Rent", "recur": "monthly", "until": "20280101T000000Z""#
        let file = try imported(
            rent + #", "uuid": "a", "parent": "p", "status": "completed", "due": "20261201T000000Z""#,
            rent + #", "uuid": "p", "status": "recurring", "mask": "+-", "due": "20261201T000000Z""#,
            rent + #", "uuid": "b", "parent": "p", "status": "\#(status)", "due": "20270101T000000Z""#)
        #expect(try file.todo("Rent").due == When(iso: status == "pending" ? "2027-01-01" : "2027-02-01"))
        #expect(try file.todo("Rent").recurrence == "FREQ=MONTHLY;UNTIL=20280101")
        #expect(file.todos.filter { $0.content.tickOf != "p" }.map(\.uuid) == ["p"])
        #expect(file.notes.isEmpty)
    }

    @Test(arguments: [
        #""description": "Rent", "annotations": [{"description": "Goes up"}]"#, #""description": "Rent and gas""#,
        #""description": "Rent", "tags": ["late"]"#, #""description": "Rent", "priority": "H""#,
    ])
    func `a later date with details of its own becomes a to-do, which the series passes over`(details: String) throws {
        let open = #""recur": "monthly", "parent": "p", "status": "pending", "#
        let file = try imported(
            open + #""uuid": "a", "due": "20270101T000000Z", "description": "Rent""#,
            open + #""uuid": "b", "due": "20270201T000000Z", "# + details,
            open + #""uuid": "c", "due": "20270301T000000Z", "description": "Rent""#)
        #expect(file.todos.map(\.uuid) == ["p", "b"])
        #expect(file.todos.last?.content.recurrence == nil)
        #expect(try file.todo("Rent").completing(at: .distantPast, zone: .utc).due == When(iso: "2027-03-01"))
    }

    @Test(arguments: [
        ("weekdays", "every weekday"), ("biweekly", "every 2 weeks"), ("3d", "every 3 days"), ("P1M", "every month"),
        ("quarterly", "every 3 months"), ("PT12H", "every 12 hours"), ("biannual", "every 2 years"),
    ])
    func `each kind of period is read`(period: String, words: String) throws {
        let file = try imported(#""description": "A", "due": "20270115T090000Z", "recur": "\#(period)""#)
        #expect(try file.todo("A").recurrence.map(Repetition.words) == words)
    }

    @Test func `a rule whose date never comes is named by any import`() throws {
        let file = try Imported("Odd due:2027-01-04 rrule:FREQ=MONTHLY;BYDAY=MO;BYSETPOS=7", name: "todo.txt")
        #expect(file.notes.first?.hasPrefix("“Odd” will not repeat") == true)
    }
}
