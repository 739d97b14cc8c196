import PosternPresentation

/// Writes links and struck text again, over what ncurses has drawn, in the sequences that ncurses lacks.
struct DecorationPainter {
    private static let codes: [(attribute: TextAttributes, code: String)] = [
        (.bold, "1"), ([.dim, .strike], "2"), (.italic, "3"), (.underline, "4"), (.reverse, "7"),
    ]

    let showsLinks: Bool
    let showsStrikes: Bool
    let colorCount: Int

    /// The rows that have decorations in either frame, and are not the same in both.
    func staleRows(from old: CellBuffer?, to new: CellBuffer) -> Set<Int> {
        guard showsLinks || showsStrikes else { return [] }
        guard let old, old.size == new.size else { return Set(new.decorations.map(\.row)) }
        return Set((old.decorations + new.decorations).map(\.row)).filter { row in
            old.cells(inRow: row) != new.cells(inRow: row)
                || old.decorations.filter { $0.row == row } != new.decorations.filter { $0.row == row }
        }
    }

    /// What paints the decorations of `rows`. It leaves the cursor and the style as ncurses believes them to be.
    func sequence(for frame: CellBuffer, rows: Set<Int>) -> String {
        let pieces = frame.decorations.filter { rows.contains($0.row) }.compactMap { sequence(for: $0, in: frame) }
        return pieces.isEmpty ? "" : "\u{1B}7" + pieces.joined() + "\u{1B}8"
    }

    private func sequence(for decoration: Decoration, in frame: CellBuffer) -> String? {
        let cells = frame.cells(inRow: decoration.row).dropFirst(decoration.columns.lowerBound)
            .prefix(decoration.columns.count)
        guard let style = cells.first?.style else { return nil }
        let link = showsLinks ? decoration.link.flatMap(Hyperlink.init) : nil
        let isStruck = showsStrikes && style.attributes.contains(.strike)
        guard link != nil || isStruck else { return nil }

        var codes = ["0"] + Self.codes.filter { !style.attributes.isDisjoint(with: $0.attribute) }.map(\.code)
        if isStruck { codes.append("9") }
        codes += [code(for: style.foreground, base: 30), code(for: style.background, base: 40)].compactMap { $0 }
        let text = String(String.UnicodeScalarView(cells.flatMap(\.glyph.scalars)))
        let move = "\u{1B}[\(decoration.row + 1);\(decoration.columns.lowerBound + 1)H"
        return move + "\u{1B}[\(codes.joined(separator: ";"))m" + (link?.wrapping(text) ?? text)
    }

    private func code(for color: Color, base: Int) -> String? {
        guard colorCount > 0, color != .default else { return nil }
        let number = color.number(among: colorCount)
        return switch number {
        case ..<8: "\(base + number)"
        case ..<16: "\(base + 60 + number - 8)"
        default: "\(base + 8);5;\(number)"
        }
    }
}
