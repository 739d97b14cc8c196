import Foundation

/// A line of an iCalendar object. The mocks read these for themselves, so as not to share a mistake with Postern.
struct MockProperty: Sendable {
    /// The innermost component that holds it. That of a `BEGIN` or an `END` is the one that it names.
    let component: String
    let name: String
    let parameters: [String]
    /// Still escaped.
    let value: String

    /// Without folds.
    var line: String { ([name] + parameters).joined(separator: ";") + ":" + value }

    /// The value with its escapes undone.
    var text: String { value.replacing(/\\([\\;,nN])/) { $0.1.lowercased() == "n" ? "\n" : String($0.1) } }

    static func all(in object: String) -> [MockProperty] {
        var open: [String] = []
        return object.replacing("\r\n ", with: "").split(whereSeparator: \.isNewline).map { line in
            let head = line.prefix { $0 != ":" }
            let words = head.components(separatedBy: ";")
            let value = String(line.dropFirst(head.count + 1))
            if head == "BEGIN" { open.append(value) }
            let component = head == "END" ? open.popLast() : open.last
            return MockProperty(
                component: component ?? "", name: words[0], parameters: Array(words.dropFirst()), value: value)
        }
    }

    static func escaping(_ text: String) -> String {
        text.replacing(/[\\;,]/) { "\\" + $0.output }.replacing("\n", with: "\\n")
    }
}

extension [MockProperty] {
    /// The to-do's own property of this name.
    subscript(todo name: String) -> MockProperty? { first { $0.component == "VTODO" && $0.name == name } }
}
