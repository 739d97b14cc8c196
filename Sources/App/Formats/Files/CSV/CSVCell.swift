import PosternJSON
import PosternModel

/// How text is kept in a cell, so that a spreadsheet shows it as text and Postern reads it back unchanged.
enum CSVCell {
    private static let formulaStarts: Set<Unicode.Scalar> = ["=", "+", "-", "@", "＝", "＋", "－", "＠"]

    /// What could be a formula gains an apostrophe, and so does what only looks as if it had.
    static func writing(_ text: String) -> String {
        let safe = needsApostrophe(text[...].unicodeScalars) ? "'" + text : text
        let scalars = safe.unicodeScalars
        let hasPadding = safe.first?.isWhitespace == true || safe.last?.isWhitespace == true
        guard hasPadding || scalars.contains(where: ",;\t|\"\r\n".unicodeScalars.contains) else { return safe }
        let pieces = scalars.split(separator: "\"", omittingEmptySubsequences: false)
        return "\"" + pieces.map { String($0) }.joined(separator: "\"\"") + "\""
    }

    static func reading(_ cell: String) -> String {
        let rest = cell[...].unicodeScalars.dropFirst()
        return cell.unicodeScalars.first == "'" && needsApostrophe(rest) ? String(rest) : cell
    }

    /// A JSON array, or names between commas or semicolons.
    static func words(in cell: String) -> JSONValue {
        if cell.hasPrefix("["), let array = try? JSONValue(parsing: Array(cell.utf8)) { return array }
        return .array(cell.split { $0 == "," || $0 == ";" }.map(\.trimmed).filter { !$0.isEmpty }.map(JSONValue.string))
    }

    private static func needsApostrophe(_ text: Substring.UnicodeScalarView) -> Bool {
        let rest = text.drop { $0 == "'" }
        return rest.first == "\t" || rest.first == "\r"
            || rest.first { !$0.properties.isWhitespace && $0 >= " " }.map(formulaStarts.contains) == true
    }
}
