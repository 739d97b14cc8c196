import PosternBindings
import PosternPresentation
import PosternRenderer

/// What a view draws on: a canvas with a theme, which also notes the observables that the frame depends on.
@MainActor
public struct Surface {
    package private(set) var canvas: Canvas
    private var palette: Palette
    private let watcher: FrameWatcher
    private var takesClicks = true
    private var requestFocus: (@MainActor () -> Void)?

    /// False in a pane whose neighbour has the focus.
    public private(set) var hasFocus: Bool = true

    package init(_ buffer: CellBuffer, theme: Theme, watcher: FrameWatcher) {
        canvas = Canvas(buffer)
        palette = Palette(theme)
        self.watcher = watcher
        if theme.background != .default { clear() }
    }

    public var width: Int { canvas.size.width }
    public var height: Int { canvas.size.height }

    /// Returns the value, and has a new frame drawn when it changes.
    public func watch<Value>(_ observable: Observable<Value>) -> Value {
        watcher.watch(observable)
    }

    // MARK: The mouse

    /// Has a click on this surface call `handler` with its place. What is drawn later takes the click first.
    public func onClick(_ handler: @escaping @MainActor (Point) -> Void) {
        guard takesClicks else { return }
        watcher.addTarget(canvas) { [requestFocus] point in
            requestFocus?()
            handler(point)
            return nil
        }
    }

    /// Has a click on this surface run one of the screen's actions.
    public func onClick(perform action: Action) {
        guard takesClicks else { return }
        watcher.addTarget(canvas) { [requestFocus] _ in
            requestFocus?()
            return action
        }
    }

    /// The same surface, as one of several panes that share the focus.
    ///
    /// - Parameter requestFocus: Called first for any click in the pane.
    public func pane(hasFocus: Bool, requestFocus: @escaping @MainActor () -> Void) -> Surface {
        var copy = self
        copy.hasFocus = hasFocus
        copy.requestFocus = requestFocus
        copy.onClick { _ in }
        return copy
    }

    /// The same surface, on which nothing can be clicked.
    package func ignoringClicks() -> Surface {
        var copy = self
        copy.takesClicks = false
        return copy
    }

    // MARK: Parts

    /// A part of the surface, reaching to its right and bottom edges unless a size is given.
    public func region(x: Int = 0, y: Int = 0, width: Int? = nil, height: Int? = nil) -> Surface {
        var part = self
        part.canvas = canvas.region(Rect(x: x, y: y, width: width ?? self.width - x, height: height ?? self.height - y))
        return part
    }

    /// One row of the surface.
    public func row(_ y: Int) -> Surface {
        region(y: y, height: 1)
    }

    /// The surface less so many cells on each side.
    public func inset(horizontal: Int = 0, vertical: Int = 0) -> Surface {
        region(x: horizontal, y: vertical, width: width - 2 * horizontal, height: height - 2 * vertical)
    }

    /// A part in the middle, no larger than the surface.
    public func centered(width: Int, height: Int) -> Surface {
        let (width, height) = (min(width, self.width), min(height, self.height))
        return region(x: (self.width - width) / 2, y: (self.height - height) / 2, width: width, height: height)
    }

    /// The same surface, drawing every role as secondary, for what lies behind an overlay.
    package func dimmed() -> Surface {
        var copy = ignoringClicks()
        copy.palette = palette.dimmed
        return copy
    }

    // MARK: Drawing

    /// Draws on the first row, ending with an ellipsis if there is too little room.
    ///
    /// - Returns: How many cells were drawn.
    @discardableResult
    public func write(_ spans: [Span], alignment: TextAlignment = .leading) -> Int {
        guard !spans.isEmpty else { return 0 }
        let fitted = spans.truncated(toWidth: width)
        let start =
            switch alignment {
            case .leading: 0
            case .center: (width - fitted.cellWidth) / 2
            case .trailing: width - fitted.cellWidth
            }
        var end = start
        for span in fitted where !span.text.isEmpty {
            let first = end
            end = canvas.write(span.text, at: Point(x: end, y: 0), style: palette.style(for: span.style))
            if span.style.link != nil || span.style.attributes.contains(.strike) {
                canvas.decorate(Rect(x: first, y: 0, width: end - first, height: 1), link: span.style.link)
            }
        }
        return end - start
    }

    /// Draws `spans` against the right edge, and returns the part of the surface that is left, less a gap.
    public func writeAtEnd(_ spans: [Span]) -> Surface {
        let used = write(spans, alignment: .trailing)
        return used == 0 ? self : region(width: width - used - 2)
    }

    /// Draws one line on each row.
    public func write(lines: [[Span]], alignment: TextAlignment = .leading) {
        for (y, line) in lines.prefix(height).enumerated() { row(y).write(line, alignment: alignment) }
    }

    /// Covers the surface with a character one cell wide.
    public func fill(with character: Character, style: TextStyle) {
        canvas.fill(with: character, style: palette.style(for: style))
    }

    /// Shows the terminal's cursor at `point`, if that is in view.
    public func showCursor(at point: Point) { canvas.showCursor(at: point) }

    /// Blanks the surface, in the theme's background.
    public func clear() {
        canvas.clear(style: palette.style(for: .plain))
    }
}
