import Foundation
import PosternCalendar
import PosternFiles
import PosternModel
import PosternTestSupport
import PosternText
import Testing

/// Makes items out of pieces that mean something in one format or another, as far as a format can hold them.
private struct Maker {
    private static let words: [String] = [
        "a", "x", "(A)", "2027-03-01", "+p", "@c", "due:1", "note:n", "\\", "\\@c", "\\n", "%20", "=1", "-", "'", "\"",
        ",",
        ";", ":", "|", "[1]", "{", "é", "e\u{301}", "\u{301}", "😀", "買", "title", "END:VTODO", "7",
        String(repeating: "long", count: 30),
    ]

    let format: FileFormat
    var random: SeededGenerator

    mutating func pick<Value>(_ choices: [Value]) -> Value { choices[Int.random(in: choices.indices, using: &random)] }

    mutating func maybe<Value>(_ make: (inout Maker) -> Value) -> Value? { pick([true, false]) ? make(&self) : nil }

    mutating func line() -> String { (0...pick([0, 1, 3])).map { _ in pick(Self.words) }.joined(separator: " ") }

    mutating func text() -> String {
        let odd = ["", " ", "\t", "\n"] + (format == .ics ? [] : ["\r\n", "\r", "\u{1B}"])
        return pick(odd) + line() + pick(odd) + line() + pick(odd)
    }

    mutating func tags() -> [String] { Array(Set((0..<pick([0, 1, 3])).map { _ in "t" + line() })).sorted() }

    mutating func date() -> Date {
        let minute = Int.random(in: 25_000_000..<33_000_000, using: &random)
        return Date(timeIntervalSince1970: Double(format == .todotxt ? minute / 1440 * 86_400 + 43_200 : minute * 60))
    }

    mutating func when(like type: Int) -> When {
        let date = date()
        return [
            .day(WallTime(date).day), .moment(date, zone: "Europe/Oslo"), .moment(date), .floating(WallTime(date)),
        ][type]
    }

    mutating func todo() -> TodoContent {
        var todo = TodoContent()
        let isLine = format == .todotxt
        let type = pick(isLine ? [0, 1] : [0, 1, 2, 3])
        todo.title = isLine ? line() : text()
        todo.notes = maybe { $0.text() } ?? ""
        todo.tags = tags()
        todo.isCompleted = pick([true, false])
        todo.created = maybe { $0.date() }
        todo.completedAt = todo.isCompleted ? date() : nil
        todo.start = maybe { $0.when(like: isLine ? 0 : type) }
        todo.due = maybe { $0.when(like: type) }
        todo.priority = maybe { $0.pick(Array(1...9)) }
        todo.list = maybe { $0.line() }
        todo.parent = maybe { $0.line() }
        todo.link = maybe { _ in "https://example.org/a,b;c?d=%20" }
        todo.recurrence = maybe { $0.pick(["FREQ=DAILY", "FREQ=WEEKLY;INTERVAL=2", "FREQ=WEEKLY;BYDAY=MO,TH"]) }
        todo.post = isLine ? nil : maybe { _ in "post-uuid" }
        return todo
    }

    mutating func post() -> PostContent {
        var post = PostContent()
        post.title = text()
        post.body = text()
        post.format = pick([.text, .markdown, .html])
        post.author = maybe { $0.line() }
        post.authorID = maybe { _ in "7" }
        post.date = maybe { $0.date() }
        (post.status, post.link, post.tags, post.categories) = (
            pick(PostStatus.allCases), maybe { $0.line() }, tags(), tags()
        )
        post.isUnread = pick([true, false])
        post.isStarred = pick([true, false])
        return post
    }
}

struct RoundTripTests {
    @Test(arguments: FileFormat.allCases.filter { $0 != .opml }, 1...3)
    func `export and import keep all that a format can hold`(format: FileFormat, seed: Int) async throws {
        let oslo = try #require(Zone(named: "Europe/Oslo"))
        var maker = Maker(format: format, random: SeededGenerator(seed: seed))
        let first = try await Computer()
        let second = try await Computer()
        try await first.add((0..<80).map { _ in maker.todo() })
        if format.kinds.contains(.post) { try await first.add((0..<40).map { _ in maker.post() }) }
        let text = try first.export(format, zone: oslo)
        try await second.load(text, zone: oslo)
        try expectSame(first.items(TodoContent.self), second.items(TodoContent.self))
        try expectSame(first.items(PostContent.self), second.items(PostContent.self))
        for computer in [first, second] {
            let again = try await computer.load(text, zone: oslo)
            #expect(again.added.isEmpty)
            #expect(again.updated.isEmpty)
            #expect(again.differing == 0)
        }
    }

    @Test(arguments: FileFormat.allCases.filter { $0 != .opml })
    func `a damaged export is read or refused, and never half imported`(format: FileFormat) async throws {
        var maker = Maker(format: format, random: SeededGenerator(seed: 9))
        let computer = try await Computer()
        try await computer.add((0..<3).map { _ in maker.todo() })
        let whole = Array(try computer.export(format))
        for _ in 0..<60 {
            var text = whole
            let start = maker.pick(Array(text.indices))
            text.replaceSubrange(start..<min(start + maker.pick([0, 1, 9, 999]), text.count), with: maker.text())
            let before = try computer.items(TodoContent.self)
            do {
                try await computer.load(String(text))
            } catch is FileError {
                #expect(try computer.items(TodoContent.self) == before)
            }
        }
    }

    private func expectSame<Content>(_ left: [Item<Content>], _ right: [Item<Content>]) {
        #expect(left.map(\.uuid) == right.map(\.uuid))
        #expect(left.map(\.modified) == right.map(\.modified))
        for (sent, received) in zip(left, right) {
            #expect(
                received.content.differences(from: sent.content) == [], "\(sent.content) became \(received.content)")
        }
    }
}
