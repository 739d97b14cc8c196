/// Categories or tags on one line, with commas between. A name that holds a comma is in double quotes, as in CSV.
public enum NameList {
    public static func line(of names: [String]) -> String { names.map(quotedIfNeeded).joined(separator: ", ") }

    /// - Parameter known: Names that are recognised even without their quotes.
    public static func names(in line: String, known: [String] = []) -> [String] {
        let withCommas = known.filter { $0.unicodeScalars.contains(",") }.sorted { $0.count > $1.count }
        var names: [String] = []
        var rest = line.unicodeScalars[...]
        while true {
            rest = rest.drop { $0 == "," || $0.properties.isWhitespace }
            guard !rest.isEmpty else { return names.filter { !$0.isEmpty } }
            let next = quoted(atStartOf: rest) ?? first(of: withCommas, atStartOf: rest) ?? plain(atStartOf: rest)
            names.append(next.name)
            rest = next.rest
        }
    }

    /// Scalars, since a comma, quote or space and a combining mark after it are one character.
    private typealias Scalars = Substring.UnicodeScalarView
    private typealias Reading = (name: String, rest: Scalars)

    private static func quotedIfNeeded(_ name: String) -> String {
        let scalars = name.unicodeScalars
        guard scalars.contains(",") || scalars.first == "\"" else { return name }
        return "\"" + scalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
    }

    private static func quoted(atStartOf text: Scalars) -> Reading? {
        guard text.first == "\"" else { return nil }
        var name = ""
        var rest = text.dropFirst()
        while let scalar = rest.popFirst() {
            if scalar == "\"" {
                guard rest.first == "\"" else { return endsName(rest) ? (name.trimmed, rest) : nil }
                rest.removeFirst()
            }
            name.unicodeScalars.append(scalar)
        }
        return nil
    }

    private static func first(of names: [String], atStartOf text: Scalars) -> Reading? {
        let text = Substring(text)
        return names.lazy.map { (name: $0, rest: text.dropFirst($0.count).unicodeScalars) }
            .first { text.prefix($0.name.count).lowercased() == $0.name.lowercased() && endsName($0.rest) }
    }

    private static func plain(atStartOf text: Scalars) -> Reading {
        let name = text.prefix { $0 != "," }
        return (Substring(name).trimmed, text[name.endIndex...])
    }

    private static func endsName(_ rest: Scalars) -> Bool { (rest.first { !$0.properties.isWhitespace } ?? ",") == "," }
}
