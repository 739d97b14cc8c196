import Testing

@testable import PosternRenderer

struct FramePoolTests {
    @Test func `every frame comes blank, and one that is still held is left alone`() {
        var pool = FramePool()
        let size = Size(width: 4, height: 1)
        let held = pool.next(size: size)
        Canvas(held).write("kept")
        for _ in 0..<5 {
            let frame = pool.next(size: size)
            #expect(frame.lines == [""] && frame.cursor == nil)
            Canvas(frame).write("買い")
            Canvas(frame).showCursor(at: .zero)
        }
        #expect(held.lines == ["kept"])
        #expect(pool.next(size: .zero).size == .zero)
    }
}
