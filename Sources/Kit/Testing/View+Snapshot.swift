import PosternKit

extension View {
    /// Draws the view alone in the standard theme. Compare the result's `lines` with the text expected.
    public func snapshot(columns: Int, rows: Int) -> CellBuffer {
        let frame = CellBuffer(size: Size(width: columns, height: rows))
        draw(on: Surface(frame, theme: .standard, watcher: FrameWatcher {}))
        return frame
    }
}
