import FoundationEssentials
import PosternModel
import PosternText

/// An iCalendar object that holds one to-do. An edit patches its lines, so whatever Postern does not understand stays.
public struct CalendarTodo: Sendable {
    /// The properties in which a file keeps the two fields that have no standard one.
    static let listProperty: String = "X-POSTERN-LIST"
    static let postProperty: String = "X-POSTERN-POST"
    static let opening: [ContentLine] = [
        ContentLine("BEGIN", value: "VCALENDAR"), ContentLine("VERSION", value: "2.0"),
        ContentLine("PRODID", value: "-//Postern//Postern//EN"),
    ]
    static let closing: ContentLine = ContentLine("END", value: "VCALENDAR")

    /// What comes before the to-do and after it: the calendar's own lines, zones, and changes to single dates.
    var before: [CalendarScanner.Part]
    var todo: Component
    var after: [CalendarScanner.Part]

    /// Fails when the object holds no to-do.
    ///
    /// - Throws: `LineError`.
    public init?(parsing text: String) throws {
        var scanner = CalendarScanner(LineReader(text: text))
        var parts: [CalendarScanner.Part] = []
        while let part = try scanner.next() { parts.append(part) }
        let todos = parts.enumerated().compactMap { index, part in part.todo.map { (index: index, todo: $0) } }
        guard let main = todos.first(where: { !$0.todo.isOverride }) ?? todos.first else { return nil }
        before = Array(parts[..<main.index])
        todo = main.todo
        after = Array(parts[(main.index + 1)...])
    }

    /// An object that says `content`: `original` patched where it differs, or a new one if that is no to-do.
    public init(_ content: TodoContent, uid: String, original: String?, modified: Date) {
        let kept = original.flatMap { try? CalendarTodo(parsing: $0) }
        let keptContent = try? kept?.content()
        self = kept ?? CalendarTodo(Component("VTODO"))
        if todo.uid != uid { rename(to: uid) }
        let changed = keptContent.map(content.differences) ?? Self.fields
        apply(changed, of: content, at: modified)
    }

    init(_ todo: Component, zones: [Component] = [], overrides: [Component] = []) {
        before = Self.opening.map { .line($0) } + zones.map { .component($0) }
        self.todo = todo
        after = overrides.map { .component($0) } + [.line(Self.closing)]
    }

    public var uid: String? { todo.uid }

    public var text: String { before.map(\.text).joined() + todo.text + after.map(\.text).joined() }

    var components: [Component] { before.compactMap(\.component) + [todo] + after.compactMap(\.component) }

    /// The changes to single dates of its series.
    var overrides: [Component] { (before + after).compactMap(\.todo).filter(\.isOverride) }

    /// - Parameter edit: Is handed the whole object too, to which it may add a zone.
    mutating func editOverrides(_ edit: (inout CalendarTodo, inout Component) -> Void) {
        var edited = overrides
        for index in edited.indices { edit(&self, &edited[index]) }
        var rest = edited[...]
        func replaced(_ part: CalendarScanner.Part) -> CalendarScanner.Part {
            part.todo?.isOverride == true ? rest.popFirst().map { .component($0) } ?? part : part
        }
        before = before.map(replaced)
        after = after.map(replaced)
    }

    private mutating func rename(to uid: String) {
        func renamed(_ part: CalendarScanner.Part) -> CalendarScanner.Part {
            guard var override = part.todo else { return part }
            override.set("UID", toText: uid)
            return .component(override)
        }
        todo.set("UID", toText: uid)
        before = before.map(renamed)
        after = after.map(renamed)
    }
}

extension CalendarScanner.Part {
    var component: Component? { if case .component(let component) = self { component } else { nil } }
    var todo: Component? { component.flatMap { $0.name == "VTODO" ? $0 : nil } }

    fileprivate var text: String {
        switch self {
        case .line(let line): line.folded
        case .component(let component): component.text
        }
    }
}
