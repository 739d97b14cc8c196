import Foundation
import PosternCalendar
import PosternFiles
import PosternJSON
import PosternModel
import PosternStore
import PosternText

@testable import PosternPresentation
@testable import PosternRenderer

/// A parser that we wrote, with what must hold for any input beyond its not crashing.
public enum Parser: String, CaseIterable, Sendable {
    case csv, todotxt, json, ics, markdown, patch, quickadd, search, input, json5
    case names
    case rule, tags
    case feed, opml, newsboat, page
    case blocks

    struct Broken: Error {
        let promise: String
    }

    private static let now: Date = Date(timeIntervalSince1970: 1_800_000_000)

    public func check(_ bytes: [UInt8], on bench: Bench) throws {
        let text = String(decoding: bytes, as: UTF8.self)
        switch self {
        case .csv: try importFile(bytes, as: .csv, on: bench)
        case .todotxt: try importFile(bytes, as: .todotxt, on: bench)
        case .ics: try importFile(bytes, as: .ics, on: bench)
        case .markdown: try importFile(bytes, as: .markdown, on: bench)
        case .json:
            try importFile(bytes, as: .json, on: bench)
            guard let value = try? JSONValue(parsing: Array(text.utf8)) else { return }
            try require(
                JSONValue(parsing: Array(value.serialized().utf8)) == value, "JSON reads back as it was written")
        case .patch: try patch(text)
        case .quickadd: try requireStorable(QuickAdd(text, now: Self.now, zone: .utc).todo)
        case .rule: try followRule(text)
        case .search:
            let query = SearchQuery(text)
            _ = query.matches(in: text)
            _ = try bench.store.read {
                try $0.search.ids(matching: query, in: .posts(in: [AccountID(rawValue: 1)]), now: Self.now, zone: .utc)
            }
        case .input:
            var (whole, split) = (InputDecoder(), InputDecoder())
            let events = bytes.flatMap { split.decode([$0]) } + split.flush()
            try require(whole.decode(bytes) + whole.flush() == events, "it does not matter how input is split")
        case .json5: _ = try? JSON5Parser.parse(text)
        case .tags: try readTags(text)
        case .names: try readNames(text)
        case .feed: try readFeed(bytes)
        case .opml: try readOPML(bytes)
        case .newsboat: try readNewsboat(text)
        case .page: try readPage(bytes)
        case .blocks: try editBlocks(text)
        }
    }

    private func importFile(_ bytes: [UInt8], as format: ImportFormat, on bench: Bench) throws {
        var options = ImportOptions(now: Self.now, zone: .utc)
        options.format = format
        do {
            try ImportFile(path: bench.file(holding: bytes), options: options).read { record in
                if case .todo(let item) = record { try requireStorable(item.content) }
                if case .post(let item) = record { try requireStorable(item.content) }
            }
        } catch is FileError {
            // A refusal that names the file and the place is a right answer.
        }
    }

    private func followRule(_ text: String) throws {
        if let reminder = try? Reminder(typed: text, now: Self.now, zone: .utc) {
            try require(Reminder(written: reminder.written) == reminder, "a reminder reads back as it was written")
        }
        var todo = TodoContent()
        todo.due = .moment(Self.now)
        todo.recurrence = (try? Repetition.rule(from: text)) ?? text
        _ = Repetition.editableText(for: todo.recurrence ?? "")
        let next = todo.completing(at: Self.now, zone: .utc)
        try requireStorable(next)
        try require(next.isCompleted || next.due?.date(in: .utc) ?? Self.now > Self.now, "a tick moves a series on")
    }

    private func patch(_ text: String) throws {
        guard var object = try? CalendarTodo(parsing: text), var todo = try? object.content() else { return }
        todo.title = "New; title, here"
        todo.due = When(iso: "2027-03-01T09:00:00Z")
        object.apply([.title, .due], of: todo, at: Self.now)
        let patched = try CalendarTodo(parsing: object.text)?.content()
        try require(patched?.title == todo.title && patched?.notes == todo.notes, "a patch changes what it names")
    }

    /// A value that could be written but not read would make the database look damaged.
    private func requireStorable<Content: ItemContent>(_ content: Content) throws {
        var copy = Content()
        for field in Content.fields {
            try require(field.assign(&copy, field.value(content)), "\(field.name) can be stored and read back")
        }
    }

    func require(_ holds: Bool, _ promise: String) throws {
        if !holds { throw Broken(promise: promise) }
    }
}
