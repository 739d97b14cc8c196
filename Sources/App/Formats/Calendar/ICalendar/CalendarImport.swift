import FoundationEssentials
import PosternModel
import PosternText

/// Reads the to-dos of an iCalendar file. Each keeps an object of its own, with its zones and overrides, as `original`.
public struct CalendarImport {
    private let file: TextFile

    public init(file: TextFile) {
        self.file = file
    }

    /// - Returns: What the person should know.
    public func read(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        var zones: [String: Component] = [:]
        var overrides: [String: [Component]] = [:]
        var others = 0
        try forEachComponent { component, _ in
            if let identifier = component.zoneIdentifier {
                zones[identifier] = component
            } else if component.name != "VTODO" {
                others += 1
            } else if component.isOverride {
                overrides[component.uid ?? "", default: []].append(component)
            }
        }
        func emit(_ todo: Component, overrides: [Component], list: String?) throws {
            let identifiers = Set(([todo] + overrides).flatMap(\.lines).compactMap { $0.line["TZID"] })
            let object = CalendarTodo(todo, zones: identifiers.sorted().compactMap { zones[$0] }, overrides: overrides)
            try each(.todo(Self.portable(object, list: list)))
        }
        try forEachComponent { component, list in
            guard component.name == "VTODO", !component.isOverride else { return }
            try emit(
                component, overrides: component.uid.flatMap { overrides.removeValue(forKey: $0) } ?? [], list: list)
        }
        for (_, strays) in overrides.sorted(by: { $0.key < $1.key }) {
            try emit(strays[0], overrides: Array(strays.dropFirst()), list: nil)
        }
        return others == 0 ? [] : ["Left out \(others.counting("event or journal item")): Postern keeps only to-dos."]
    }

    private static func portable(_ object: CalendarTodo, list: String?) throws -> PortableItem<TodoContent> {
        var object = object
        var item = PortableItem(
            uuid: object.uid, modified: object.todo["LAST-MODIFIED"]?.stamp, content: try object.content())
        item.content.list = object.todo[CalendarTodo.listProperty]?.text ?? list
        item.content.post = object.todo[CalendarTodo.postProperty]?.text
        item.fields = CalendarTodo.fields.union(item.content.differences(from: TodoContent()))
        for name in [CalendarTodo.listProperty, CalendarTodo.postProperty] { object.todo.set(name, to: nil) }
        item.original = object.text
        return item
    }

    /// Hands over each component with the name of its calendar.
    private func forEachComponent(_ body: (Component, String?) throws -> Void) throws {
        var scanner = CalendarScanner(LineReader(source: file.source()))
        var name: String?
        while let part = try scanner.next() {
            switch part {
            case .component(let component): try body(component, name)
            case .line(let line) where line.name == "END": name = nil
            case .line(let line) where line.name == "X-WR-CALNAME" && !line.value.isEmpty: name = line.text
            case .line: break
            }
        }
    }
}
