import PosternModel

/// A component directly inside a calendar. Those inside it, such as alarms, are kept among its lines.
struct Component: Sendable {
    /// Such as `VTODO`.
    let name: String
    /// From its `BEGIN` to its `END`, each with whether it is a property of this component itself.
    var lines: [(line: ContentLine, isOwn: Bool)]

    var text: String { lines.map(\.line.folded).joined() }
    var uid: String? { self["UID"].flatMap { $0.value.isEmpty ? nil : $0.text } }
    /// Whether it changes one date of a series.
    var isOverride: Bool { self["RECURRENCE-ID"] != nil }
    /// Nil unless this is a `VTIMEZONE`.
    var zoneIdentifier: String? { name == "VTIMEZONE" ? self["TZID"]?.text : nil }

    subscript(name: String) -> ContentLine? { lines.first { $0.isOwn && $0.line.name == name }?.line }

    func all(_ name: String) -> [ContentLine] { lines.filter { $0.isOwn && $0.line.name == name }.map(\.line) }

    /// Puts one line in the place of all that have this name and match, or with no value removes them.
    ///
    /// The line keeps the parameters of the first, apart from those that describe its old value.
    mutating func set(
        _ name: String, to value: String?, parameters: [String] = [],
        where matches: (ContentLine) -> Bool = { _ in true }
    ) {
        let first = lines.firstIndex { $0.isOwn && $0.line.name == name && matches($0.line) }
        let kept =
            first.map { lines[$0].line.parameters(except: ["VALUE", "TZID", "ALTREP", "ENCODING", "RELATED"]) } ?? []
        lines.removeAll { $0.isOwn && $0.line.name == name && matches($0.line) }
        guard let value else { return }
        // Properties come before any alarm.
        let index = first ?? lines.dropFirst().firstIndex { !$0.isOwn } ?? lines.count
        let others = kept.filter { !parameters.contains($0) }
        lines.insert((ContentLine(name, parameters: parameters + others, value: value), true), at: index)
    }

    /// An empty text removes the line.
    mutating func set(_ name: String, toText text: String?) {
        set(name, to: text.flatMap { $0.isEmpty ? nil : ContentLine.escaping($0) })
    }
}

extension Component {
    /// - Parameter body: Lines of its own, and those of components inside it.
    init(_ name: String, body: [ContentLine] = []) {
        self.init(name: name, lines: [(ContentLine("BEGIN", value: name), false)])
        var depth = 0
        for line in body {
            if line.name == "BEGIN" { depth += 1 }
            lines.append((line, depth == 0))
            if line.name == "END" { depth -= 1 }
        }
        lines.append((ContentLine("END", value: name), false))
    }
}

/// The components inside it.
extension Component {
    func inner(named name: String) -> [Component] { ranges(ofInner: name).map { inner(name, at: $0) } }

    /// - Parameter transform: Returns nil to remove one.
    mutating func replaceInner(named name: String, _ transform: (Component) -> Component?) {
        for range in ranges(ofInner: name).reversed() {
            let body = transform(inner(name, at: range))?.lines.dropFirst().dropLast().map { ($0.line, false) }
            if let body {
                lines.replaceSubrange(range.dropFirst().dropLast(), with: body)
            } else {
                lines.removeSubrange(range)
            }
        }
    }

    mutating func append(_ inner: Component) {
        lines.insert(contentsOf: inner.lines.map { ($0.line, false) }, at: lines.count - 1)
    }

    private func inner(_ name: String, at range: Range<Int>) -> Component {
        Component(name, body: lines[range].dropFirst().dropLast().map(\.line))
    }

    private func ranges(ofInner name: String) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        var depth = 0
        var begin = 0
        for index in lines.indices.dropFirst().dropLast() where !lines[index].isOwn {
            let line = lines[index].line
            if line.name == "BEGIN" {
                if depth == 0 { begin = index }
                depth += 1
            } else if line.name == "END" {
                depth -= 1
                if depth == 0, line.value.trimmed.uppercased() == name { ranges.append(begin..<index + 1) }
            }
        }
        return ranges
    }
}
