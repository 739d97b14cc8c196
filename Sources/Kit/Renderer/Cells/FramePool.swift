/// Hands out blank frames. It takes back the one before last, since fresh memory is much slower to draw on.
package struct FramePool {
    private var last: CellBuffer?
    private var beforeLast: CellBuffer?

    package init() {}

    /// A frame that nothing else holds.
    package mutating func next(size: Size) -> CellBuffer {
        let isFree = isKnownUniquelyReferenced(&beforeLast) && beforeLast?.size == size
        let frame = (isFree ? beforeLast : nil) ?? CellBuffer(size: size)
        if isFree { Canvas(frame).clear() }
        beforeLast = last
        last = frame
        return frame
    }
}
