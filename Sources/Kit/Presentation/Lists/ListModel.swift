import PosternBindings

/// The cursor and scroll position of a list of any length. It holds only the rows on screen.
@MainActor
public final class ListModel<Row: Identifiable & Equatable> {
    /// The rows on screen, and the cursor among them.
    @Observed public private(set) var window: ListWindow<Row> = ListWindow()
    /// Why the source could not be read, until it next can. The window stays as it was meanwhile.
    @Observed public private(set) var failure: String? = nil

    /// The items picked out to be acted on together. Some may have left the list since.
    @Observed public var marks: Set<Row.ID> = []

    private var source: any ListSource<Row>
    /// A usual screenful, until a view says otherwise.
    private var height = 20
    /// The rows of the window that its view last drew, if headings left too little room for them all.
    package var drawnRows: Range<Int>?

    /// Reads the first rows of `source`.
    public init(source: any ListSource<Row> = ArraySource<Row>([])) {
        self.source = source
        move(.start)
    }

    /// The row under the cursor, or nil in an empty list.
    public var selection: Row? { window.selection }

    /// ``selection``, to be watched.
    public var selectedRow: Observable<Row?> { $window.map(\.selection) }

    /// Such as "2 of 57", or "3 marked · 2 of 57".
    public var position: Observable<String> {
        $window.combine($marks) { ($1.isEmpty ? "" : "\($1.count) marked · ") + $0.position }
    }

    /// Marks the row under the cursor, or takes its mark away.
    public func toggleMark() {
        if let selection { marks.formSymmetricDifference([selection.id]) }
    }

    /// Moves the cursor, scrolling as needed and stopping at the ends.
    public func move(_ movement: Movement) {
        update {
            switch movement {
            case .up: try moved(by: -1, scrolling: window.cursor == 0)
            case .down: try moved(by: 1, scrolling: window.cursor == window.rows.count - 1)
            case .pageUp: try moved(by: -(drawnRows?.count ?? height), scrolling: true)
            case .pageDown: try moved(by: drawnRows?.count ?? height, scrolling: true)
            case .start: try firstWindow()
            case .end: try lastWindow()
            }
        }
    }

    /// Puts the cursor on an item, if the list has it.
    public func select(_ id: Row.ID) {
        if let line = window.rows.firstIndex(where: { $0.id == id }) {
            window.cursor = line
        } else {
            update { try source.row(withID: id).map { try window(around: $0) } ?? window }
        }
    }

    /// Scrolls until `offset` rows are above the screen, or as near to that as keeps the cursor's item in sight.
    public func scroll(toOffset offset: Int) {
        guard let selection, offset != window.offset else { return }
        let index = window.offset + window.cursor
        update { try window(around: selection, knownIndex: index, onLine: max(index - offset, 0)) }
    }

    /// Reads the source again. The cursor stays on its item and its screen line, wherever the item now sorts, or
    /// goes to the nearest neighbour if the item is gone.
    public func reload() {
        update {
            guard let selection else { return try firstWindow() }
            let row = try source.row(withID: selection.id) ?? source.rows(after: selection, limit: 1).first
            return try row.map { try window(around: $0) } ?? lastWindow()
        }
    }

    /// Shows other rows, from the top. The marks go, so that nothing out of sight is acted on.
    ///
    /// - Parameter keepingSelection: Whether to stay on the same item, or else the nearest one on screen that the
    ///   new source also has.
    public func replaceSource(_ source: any ListSource<Row>, keepingSelection: Bool = false) {
        replaceSource(source, stayingNear: keepingSelection ? rowsNearestFirst : []) { _ in true }
    }

    /// Shows other rows, and stays on the nearest item on screen whose new row `isPreferred`. If there is none, it
    /// stays on the nearest that the new source has. The marks go.
    public func replaceSource(_ source: any ListSource<Row>, preferring isPreferred: (Row) -> Bool) {
        replaceSource(source, stayingNear: rowsNearestFirst, preferring: isPreferred)
    }

    private var rowsNearestFirst: [Row] {
        Array(window.rows.dropFirst(window.cursor)) + window.rows.prefix(window.cursor).reversed()
    }

    private func replaceSource(
        _ source: any ListSource<Row>, stayingNear candidates: [Row], preferring isPreferred: (Row) -> Bool
    ) {
        self.source = source
        marks = []
        update {
            var nearest: Row?
            for candidate in candidates {
                guard let row = try source.row(withID: candidate.id) else { continue }
                if isPreferred(row) { return try window(around: row) }
                nearest = nearest ?? row
            }
            return try nearest.map { try window(around: $0) } ?? firstWindow()
        }
    }

    /// Tells the model how many rows its view has room for.
    package func resize(height newHeight: Int) {
        guard max(newHeight, 1) != height else { return }
        height = max(newHeight, 1)
        update {
            try selection.map { try window(around: $0, knownIndex: window.offset + window.cursor) } ?? firstWindow()
        }
    }

    private func update(_ read: () throws -> ListWindow<Row>) {
        do {
            window = try read()
            failure = nil
        } catch {
            failure = String(describing: error)
        }
    }

    private func firstWindow() throws -> ListWindow<Row> {
        try ListWindow(rows: source.first(height), count: source.count())
    }

    private func lastWindow() throws -> ListWindow<Row> {
        let rows = try source.last(height)
        let count = try source.count()
        return ListWindow(rows: rows, cursor: max(rows.count - 1, 0), offset: max(count - rows.count, 0), count: count)
    }

    /// When `scrolling`, the rows move under the cursor as far as they can, and the cursor goes the rest of the way.
    private func moved(by distance: Int, scrolling: Bool) throws -> ListWindow<Row> {
        guard let top = window.rows.first, let bottom = window.rows.last else { return window }
        var next = window
        if scrolling, distance > 0 {
            let rows = try window.rows + source.rows(after: bottom, limit: distance)
            next.rows = rows.suffix(height)
            next.offset += rows.count - next.rows.count
        } else if scrolling {
            let above = try source.rows(before: top, limit: -distance)
            next.rows = Array((above + window.rows).prefix(height))
            next.offset -= above.count
        }
        let line = window.cursor + distance - (next.offset - window.offset)
        next.cursor = min(max(line, 0), next.rows.count - 1)
        next.offset = max(next.offset, 0)
        return next
    }

    /// Puts `row` on a screen line, by default the cursor's, or as near to it as leaves no gap at either end.
    private func window(around row: Row, knownIndex: Int? = nil, onLine wanted: Int? = nil) throws -> ListWindow<Row> {
        let above = try source.rows(before: row, limit: height)
        let below = try source.rows(after: row, limit: height)
        let count = try source.count()
        let index =
            if above.count < height {
                above.count
            } else if below.count < height {
                count - 1 - below.count
            } else {
                try knownIndex ?? source.index(of: row)
            }
        let line = min(max(wanted ?? window.cursor, height - 1 - below.count), above.count, height - 1)
        let rows = Array(above.suffix(line)) + [row] + below.prefix(height - 1 - line)
        return ListWindow(rows: rows, cursor: line, offset: max(index - line, 0), count: count)
    }
}
