import PosternModel
import Testing

struct ManualOrderTests {
    private func order(above: [Int], below: [Int]) -> ManualOrder {
        func siblings(_ positions: [Int], from id: Int) -> [ManualOrder.Sibling] {
            positions.enumerated().map { ManualOrder.Sibling(id: ItemID(rawValue: id + $0), position: $1) }
        }
        return ManualOrder(above: siblings(above, from: 10), below: siblings(below, from: 20))
    }

    private func byNumber(_ positions: [ItemID: Int]) -> [Int: Int] {
        Dictionary(uniqueKeysWithValues: positions.map { ($0.rawValue, $1) })
    }

    private let moved = ItemID(rawValue: 1)

    @Test func `where there is room, only the moved one changes`() {
        #expect(byNumber(order(above: [10], below: [20]).positions(placing: moved)) == [1: 15])
        #expect(byNumber(order(above: [], below: [20]).positions(placing: moved)) == [1: -1004])
        #expect(byNumber(order(above: [10], below: []).positions(placing: moved)) == [1: 1034])
    }

    @Test func `where there is none, the side with fewer in the way makes it`() {
        #expect(byNumber(order(above: [5, 0], below: [5, 5, 5]).positions(placing: moved)) == [1: 4, 10: 3])
        #expect(byNumber(order(above: [5, 4, 3], below: [6, 9]).positions(placing: moved)) == [1: 6, 20: 7])
    }

    @Test func `ties elsewhere can be undone too`() {
        let positions = order(above: [], below: [5, 5, 5, 90]).distinctPositions(placing: moved)
        #expect(byNumber(positions) == [1: -1019, 21: 6, 22: 7])
    }
}

struct TagChangeTests {
    @Test(arguments: [
        ("home", ["Work", "old", "home"]), ("-work, #new", ["old", "new"]), ("WORK", ["Work", "old"]),
        (#"+"deep work" -#old"#, ["Work", "deep work"]), (#""-1" - # "#, ["Work", "old", "-1"]),
    ])
    func `a typed change adds and takes off`(text: String, expected: [String]) {
        #expect(TagChange(typed: text).applied(to: ["Work", "old"]) == expected)
    }

    @Test(arguments: ["plain", "deep work", "a,b", "-1", "+1"]) func `a written tag reads back`(tag: String) {
        #expect(TagChange(typed: TagChange.written(tag)).adding == [tag])
    }

    @Test func `a new tag takes the spelling that is in use`() {
        #expect(TagChange(typed: "home HOME2").spelled(as: ["Home"]).adding == ["Home", "HOME2"])
    }
}
