import PosternMarkup
import PosternModel
import PosternText
import PosternXML

extension String {
    /// Without white space at either end; nil if nothing else is there.
    var nonBlank: String? {
        let text = trimmed
        return text.isEmpty ? nil : text
    }

    /// On one line, with single spaces and no control characters; nil if it is blank.
    var asLine: String? {
        var line = UnicodeScalarView()
        var wantsSpace = false
        for scalar in unicodeScalars {
            if scalar == " " || scalar.isTerminalControl {
                wantsSpace = true
                continue
            }
            if wantsSpace { line.append(" ") }
            line.append(scalar)
            wantsSpace = false
        }
        return String(line).nonBlank
    }

    /// A line from a field that should be plain text, but into which many feeds put HTML.
    ///
    /// Only an end tag proves that it is markup: `Use <col>` is a title about a tag.
    var asLineOfPossibleHTML: String? {
        if hasEndTag { return Document.plainText(ofHTML: self).asLine }
        guard utf8.contains(UInt8(ascii: "&")), utf8.contains(UInt8(ascii: ";")) else { return asLine }
        return Document.plainText(ofHTML: replacing("<", with: "&lt;")).asLine
    }

    var hasEndTag: Bool { holds("</") }

    /// Whether the bytes of `part` are in it. For ASCII it gives what `contains` does, many times faster.
    func holds(_ part: String) -> Bool {
        var cursor = ByteCursor(Array(utf8))
        return Array(part.utf8).withUnsafeBufferPointer { cursor.take(through: $0) != nil }
    }
}

extension Sequence where Element: Hashable {
    /// The first of each, in their order.
    var distinct: [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}
