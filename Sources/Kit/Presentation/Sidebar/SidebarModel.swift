import PosternBindings

/// The entries of a sidebar, which of them are folded, its cursor, and whether it has the focus.
@MainActor
public final class SidebarModel<ID: Hashable & Sendable> {
    /// An entry that is not folded away.
    public struct Row: Equatable, Sendable {
        public let id: ID
        public let title: String
        public let count: Int
        public let note: Span?
        /// The group that it is in.
        public let parent: ID?
        public let depth: Int
        /// Nil unless it is a group.
        public let isFolded: Bool?
    }

    /// The lines from top to bottom. Nil is the gap between two sections.
    @Observed public private(set) var lines: [Row?] = []
    /// The entry that is selected, which may be folded away.
    @Observed public private(set) var selection: ID?
    /// The groups that hide their entries.
    @Observed public private(set) var folded: Set<ID>
    /// Whether keys go to the sidebar, rather than to the pane beside it.
    @Observed public var isFocused: Bool = false
    /// Called when the person has moved the cursor, but not for ``select(_:)``.
    public var onMove: (@MainActor (ID) -> Void)?

    private var sections: [[SidebarItem<ID>]] = []
    /// An entry that is folded away has the line of the group that hides it.
    private var lineNumbers: [ID: Int] = [:]
    private var top: Int = 0
    private var height: Int = 20

    public init(selection: ID? = nil, folded: Set<ID> = []) {
        _selection = Observed(wrappedValue: selection)
        _folded = Observed(wrappedValue: folded)
    }

    /// The row that the cursor is drawn on.
    public var selectedRow: Row? { cursor.flatMap { lines[$0] } }

    /// Every entry from top to bottom, folded away or not.
    public var items: [SidebarItem<ID>] { sections.joined().flatMap { $0.flattened } }

    public func contains(_ id: ID) -> Bool { lineNumbers[id] != nil }

    /// The title of an entry, folded away or not.
    public func title(of id: ID) -> String? {
        guard let row = lineNumbers[id].flatMap({ lines[$0] }) else { return nil }
        return row.id == id ? row.title : items.first { $0.id == id }?.title
    }

    /// Shows other entries, with a gap after each section. The selection and the folds stay.
    public func show(_ sections: [[SidebarItem<ID>]]) {
        self.sections = sections.filter { !$0.isEmpty }
        layOut()
    }

    /// Puts the cursor on an entry, as the program's doing.
    public func select(_ id: ID) { selection = id }

    /// Puts the cursor on an entry, as the person's doing.
    public func move(to id: ID) {
        guard id != selection else { return }
        selection = id
        onMove?(id)
    }

    /// Moves the cursor, passing over gaps and stopping at the ends.
    public func move(_ movement: Movement) {
        guard !lines.isEmpty else { return }
        let distance =
            switch movement {
            case .up: -1
            case .down: 1
            case .pageUp: -height
            case .pageDown: height
            case .start: -lines.count
            case .end: lines.count
            }
        let target = min(max((cursor ?? -1) + distance, 0), lines.count - 1)
        // A gap is never first, last or next to another.
        if let row = lines[target] ?? lines[target + distance.signum()] { move(to: row.id) }
    }

    /// Folds or unfolds the group under the cursor. On one of a group's entries, it folds that group.
    public func toggleFold() {
        guard let row = selectedRow, let group = row.isFolded == nil ? row.parent : row.id else { return }
        move(to: group)
        folded.formSymmetricDifference([group])
        layOut()
    }

    /// The lines that a view of this height shows, which include the cursor's.
    package func visibleLines(height: Int) -> Range<Int> {
        self.height = max(height, 1)
        if let cursor { top = min(max(top, cursor - self.height + 1), cursor) }
        top = max(min(top, lines.count - self.height), 0)
        return top..<min(top + self.height, lines.count)
    }

    private var cursor: Int? { selection.flatMap { lineNumbers[$0] } }

    private func layOut() {
        var lines: [Row?] = []
        var lineNumbers: [ID: Int] = [:]
        func add(_ item: SidebarItem<ID>, parent: ID?, depth: Int) {
            let isFolded = item.children.isEmpty ? nil : folded.contains(item.id)
            for shown in isFolded == true ? item.flattened : [item] { lineNumbers[shown.id] = lines.count }
            lines.append(
                Row(
                    id: item.id, title: item.title, count: item.count, note: item.note, parent: parent, depth: depth,
                    isFolded: isFolded)
            )
            guard isFolded == false else { return }
            for child in item.children { add(child, parent: item.id, depth: depth + 1) }
        }
        for section in sections {
            if !lines.isEmpty { lines.append(nil) }
            for item in section { add(item, parent: nil, depth: 0) }
        }
        self.lineNumbers = lineNumbers
        self.lines = lines
    }
}
