extension View {
    /// The view with blank cells on each side.
    ///
    /// - Parameter maximumWidth: Keeps the view from growing wider than this, as a column of text should not.
    public func padded(horizontal: Int = 0, vertical: Int = 0, maximumWidth: Int = .max) -> some View {
        Padding(content: self, horizontal: horizontal, vertical: vertical, maximumWidth: maximumWidth)
    }
}

private struct Padding<Content: View>: View {
    let content: Content
    let horizontal: Int
    let vertical: Int
    let maximumWidth: Int

    func draw(on surface: Surface) {
        let inner = surface.inset(horizontal: horizontal, vertical: vertical)
        content.draw(on: inner.region(width: min(inner.width, maximumWidth)))
    }
}
