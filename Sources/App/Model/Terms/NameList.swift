/// Categories or tags on one line, with commas between. A name that holds a comma is in double quotes, as in CSV.
public enum NameList {
    public static func line(of names: [String]) -> String { names.map(quotedIfNeeded).joined(separator: ", ") }

    /// - Parameter known: Names that are recognised even without their quotes.
    public static func names(in line: String, known: [String] = []) -> [String] {
        let withCommas = known.filter { $0.contains(",") }.sorted { $0.count > $1.count }
        var names: [String] = []
        var rest = line[...]
        while true {
            rest = rest.drop { $0 == "," || $0.isWhitespace }
            guard !rest.isEmpty else { return names.filter { !$0.isEmpty } }
            let next = quoted(atStartOf: rest) ?? first(of: withCommas, atStartOf: rest) ?? plain(atStartOf: rest)
            names.append(next.name)
            rest = next.rest
        }
    }

    private typealias Reading = (name: String, rest: Substring)

    private static func quotedIfNeeded(_ name: String) -> String {
        name.contains(",") || name.hasPrefix("\"") ? "\"\(name.replacing("\"", with: "\"\""))\"" : name
    }

    private static func quoted(atStartOf text: Substring) -> Reading? {
        guard text.hasPrefix("\"") else { return nil }
        var name = ""
        var rest = text.dropFirst()
        while let character = rest.popFirst() {
            if character == "\"" {
                guard rest.hasPrefix("\"") else { return endsName(rest) ? (name.trimmed, rest) : nil }
                rest.removeFirst()
            }
            name.append(character)
        }
        return nil
    }

    private static func first(of names: [String], atStartOf text: Substring) -> Reading? {
        names.lazy.map { (name: $0, rest: text.dropFirst($0.count)) }
            .first { text.prefix($0.name.count).lowercased() == $0.name.lowercased() && endsName($0.rest) }
    }

    private static func plain(atStartOf text: Substring) -> Reading {
        let name = text.prefix { $0 != "," }
        return (name.trimmed, text[name.endIndex...])
    }

    private static func endsName(_ rest: Substring) -> Bool { (rest.first { !$0.isWhitespace } ?? ",") == "," }
}
