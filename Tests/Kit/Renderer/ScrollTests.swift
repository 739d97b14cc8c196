import Testing

@testable import PosternRenderer

struct ScrollTests {
    private func found(from old: String, to new: String) -> Scroll? {
        let frames = [old, new].map { letters in
            let frame = CellBuffer(size: Size(width: 1, height: letters.count))
            for (y, letter) in letters.enumerated() { Canvas(frame).write(String(letter), at: Point(x: 0, y: y)) }
            return frame
        }
        return Scroll(from: frames[0], to: frames[1], changedRows: frames[1].rows(differingFrom: frames[0]))
    }

    @Test func `a list that moves up by a line leaves only its new row and the footer to draw`() throws {
        let scroll = try #require(found(from: "Tabcdef1", to: "Tbcdefg2"))
        #expect(scroll.region == 1...6)
        #expect(scroll.distance == 1)
        #expect(scroll.staleRows.sorted() == [6, 7])
    }

    @Test func `a row that stays still among rows that move down is drawn again`() throws {
        let scroll = try #require(found(from: "abc-defg", to: "zab--def"))
        #expect(scroll.region == 0...7)
        #expect(scroll.distance == -1)
        #expect(scroll.staleRows.sorted() == [0, 3])
    }

    @Test(arguments: ["abcdef", "uvwxyz", "bvwxyz"])
    func `a frame with few moved rows is not scrolled`(new: String) {
        #expect(found(from: "abcdef", to: new) == nil)
    }
}
