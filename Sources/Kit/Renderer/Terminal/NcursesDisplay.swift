import CNcurses
import PosternPlatform
import PosternPresentation

/// The output half of a real terminal: hands ncurses the rows that have changed.
@MainActor
final class NcursesDisplay {
    /// Whether the locale lets anything but ASCII be shown.
    let isUnicode: Bool
    private let colorCount: Int
    private let painter: DecorationPainter
    private var shown: CellBuffer?

    /// Loads the terminal's description. The display starts off the screen.
    init(settings: TerminalSettings) throws(TerminalError) {
        isUnicode = Self.adoptLocale()
        guard let type = settings.types.first(where: { postern_open($0) != nil }) else {
            throw .unusableType(settings.types.first)
        }
        // Without the default colours, ncurses would paint the terminal's own background black.
        let hasColor = settings.allowsColor && has_colors() && start_color() == OK && use_default_colors() == OK
        colorCount = hasColor ? Int(postern_color_count()) : 0
        // Decorations are written as UTF-8. Terminfo's name for striking through is `smxx`.
        painter = DecorationPainter(
            showsLinks: isUnicode && settings.allowsHyperlinks,
            showsStrikes: isUnicode && postern_capability("smxx") != nil, colorCount: colorCount)
        raw()
        noecho()
        nonl()
        typeahead(-1)
        idlok(postern_window(), true)
        endwin()
        guard postern_capability("cup") != nil else { throw .unusableType(type) }
    }

    /// Takes up the locale that the environment names, and returns whether it is UTF-8.
    static func adoptLocale() -> Bool {
        setlocale(LC_CTYPE, "")
        return nl_langinfo(nl_item(CODESET)).map { String(cString: $0) } == "UTF-8"
    }

    var size: Size {
        Size(width: Int(getmaxx(postern_window())), height: Int(getmaxy(postern_window())))
    }

    /// What resets the style, shows the cursor and leaves the alternate screen, for when ncurses cannot be called.
    var farewell: String {
        func capability(_ name: String) -> String { postern_capability(name).map { String(cString: $0) } ?? "" }
        return "\u{1B}[m" + capability("cnorm") + capability("rmcup")
    }

    func enter() {
        fitWindow()
        refresh()
    }

    func leave() {
        endwin()
    }

    /// Adopts the terminal's present size, and assumes nothing about what is on it.
    func fitWindow() {
        let window = postern_window_size()
        if window.ws_row > 0, window.ws_col > 0 { resize_term(Int32(window.ws_row), Int32(window.ws_col)) }
        clear()
        shown = nil
    }

    func draw(_ frame: CellBuffer) {
        let decoratedRows = painter.staleRows(from: shown, to: frame)
        // ncurses would leave a cell whose text stays, and with it the old link.
        for row in decoratedRows where shown?.decorations.contains(where: { $0.row == row }) == true {
            wredrawln(postern_window(), Int32(row), 1)
        }
        for row in staleRows(for: frame) { put(frame.cells(inRow: row), row: row) }
        leaveok(postern_window(), frame.cursor == nil)
        if let cursor = frame.cursor { move(Int32(cursor.y), Int32(cursor.x)) } else { curs_set(0) }
        refresh()
        let decorations = painter.sequence(for: frame, rows: decoratedRows)
        postern_write_all(STDOUT_FILENO, decorations, decorations.utf8.count)
        if frame.cursor != nil { curs_set(1) }
        shown = frame
    }

    /// The rows that must be put to show `frame`, once those that have only moved are scrolled into place.
    private func staleRows(for frame: CellBuffer) -> [Int] {
        guard let shown, shown.size == frame.size else { return Array(0..<frame.size.height) }
        let changed = frame.rows(differingFrom: shown)
        guard let scroll = Scroll(from: shown, to: frame, changedRows: changed) else { return changed }
        let window = postern_window()
        scrollok(window, true)
        wsetscrreg(window, Int32(scroll.region.lowerBound), Int32(scroll.region.upperBound))
        wscrl(window, Int32(scroll.distance))
        scrollok(window, false)
        return scroll.staleRows
    }

    private func put(_ cells: ArraySlice<Cell>, row: Int) {
        var (style, attributes, pair) = (Style(), attr_t(0), Int32(0))
        withUnsafeTemporaryAllocation(of: cchar_t.self, capacity: cells.count) { line in
            var count = 0
            for cell in cells where cell.glyph.width > 0 || !isUnicode {
                if cell.style != style {
                    style = cell.style
                    attributes = style.attributes.ncurses
                    pair = colorPair(for: style)
                }
                let glyph = isUnicode ? cell.glyph : cell.glyph.asciiFallback
                line[count] = postern_cell(
                    glyph.base.value, glyph.mark(0), glyph.mark(1), glyph.mark(2), attributes, pair)
                count += 1
            }
            mvwadd_wchnstr(postern_window(), Int32(row), 0, line.baseAddress, Int32(count))
        }
    }

    private func colorPair(for style: Style) -> Int32 {
        guard colorCount > 0, style.foreground != .default || style.background != .default else { return 0 }
        let foreground = style.foreground.number(among: colorCount)
        let background = style.background.number(among: colorCount)
        return max(alloc_pair(Int32(foreground), Int32(background)), 0)
    }
}

extension TextAttributes {
    private static let table: [(ours: TextAttributes, theirs: attr_t)] = [
        (.bold, postern_bold), (.italic, postern_italic), (.underline, postern_underline),
        ([.dim, .strike], postern_dim), (.reverse, postern_reverse),
    ]

    fileprivate var ncurses: attr_t {
        Self.table.reduce(0) { all, pair in isDisjoint(with: pair.ours) ? all : all | pair.theirs }
    }
}
