import PosternPresentation
import Testing

private struct Row: Identifiable, Equatable {
    let id: Int
    var key: Int
}

private struct Unreadable: Error {}

/// Answers by sort key, as a database would, and counts what it is asked.
private final class Table: ListSource {
    var all: [Row] { didSet { all.sort { $0.key < $1.key } } }
    var isBroken = false
    var indexQueries = 0

    init(count: Int) { all = (0..<count).map { Row(id: $0, key: $0 * 10) } }

    func count() throws -> Int {
        if isBroken { throw Unreadable() }
        return all.count
    }
    func first(_ limit: Int) -> [Row] { Array(all.prefix(limit)) }
    func last(_ limit: Int) -> [Row] { all.suffix(limit) }
    func rows(after row: Row, limit: Int) -> [Row] { Array(all.filter { $0.key > row.key }.prefix(limit)) }
    func rows(before row: Row, limit: Int) -> [Row] { all.filter { $0.key < row.key }.suffix(limit) }
    func row(withID id: Int) -> Row? { all.first { $0.id == id } }
    func index(of row: Row) -> Int {
        indexQueries += 1
        return all.count { $0.key < row.key }
    }
}

@MainActor
struct ListModelTests {
    private let table = Table(count: 50)
    private let list: ListModel<Row>

    init() {
        list = ListModel(source: table)
        list.resize(height: 4)
    }

    /// The ids on screen, with the selected one in brackets, and the position.
    private var shown: String {
        let ids = list.window.rows.map { $0 == list.selection ? "[\($0.id)]" : "\($0.id)" }
        return "\(ids.joined(separator: " ")): \(list.position.value)"
    }

    private func move(_ movements: Movement...) {
        movements.forEach(list.move)
    }

    @Test func `the window scrolls only when the cursor leaves it`() {
        move(.up, .down, .down, .down)
        #expect(shown == "0 1 2 [3]: 4 of 50")
        move(.down, .up)
        #expect(shown == "1 2 [3] 4: 4 of 50")
    }

    @Test func `paging keeps the screen line until an end is reached`() {
        move(.down, .pageDown)
        #expect(shown == "4 [5] 6 7: 6 of 50")
        move(.pageUp, .pageUp)
        #expect(shown == "[0] 1 2 3: 1 of 50")
        move(.end, .up, .pageDown, .down)
        #expect(shown == "46 47 48 [49]: 50 of 50")
    }

    @Test func `moving, resizing and reloading at an end never ask for an index`() {
        list.reload()
        move(.pageDown, .pageDown, .pageDown)
        list.resize(height: 6)
        move(.end)
        list.reload()
        #expect(table.indexQueries == 0)
    }

    @Test func `the cursor stays on its item and line when a row arrives above`() {
        move(.down, .pageDown, .pageDown)
        table.all.append(Row(id: 99, key: 85))
        list.reload()
        #expect(shown == "99 [9] 10 11: 11 of 51")
    }

    @Test func `the cursor follows an item whose sort key changed`() {
        move(.down)
        table.all[1].key = 305
        list.reload()
        #expect(shown == "30 [1] 31 32: 31 of 50")
    }

    @Test func `when its item goes the cursor takes the next, or else the last`() {
        move(.end, .up)
        table.all.remove(at: 48)
        list.reload()
        #expect(shown == "45 46 47 [49]: 49 of 49")
        table.all.removeLast()
        list.reload()
        #expect(shown == "44 45 46 [47]: 48 of 48")
        table.all = []
        list.reload()
        Movement.allCases.forEach(list.move)
        #expect(list.selection == nil)
    }

    @Test func `a new source starts at the top unless the selection is kept`() {
        move(.down, .down)
        let odd = ArraySource(table.all.filter { !$0.id.isMultiple(of: 2) })
        list.replaceSource(odd, keepingSelection: true)
        #expect(shown == "1 [3] 5 7: 2 of 25")
        list.replaceSource(table)
        #expect(shown == "[0] 1 2 3: 1 of 50")
    }

    @Test func `an item off screen can be selected`() {
        list.select(20)
        #expect(shown == "[20] 21 22 23: 21 of 50")
    }

    @Test func `a source that fails is reported until it recovers`() {
        table.isBroken = true
        move(.end)
        #expect(list.failure == "Unreadable()")
        #expect(shown == "[0] 1 2 3: 1 of 50")
        table.isBroken = false
        list.reload()
        #expect(list.failure == nil)
    }
}
