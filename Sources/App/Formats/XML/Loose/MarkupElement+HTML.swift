extension MarkupElement {
    private static let voidNames: Set<String> = [
        "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr",
    ]

    /// What is inside, written as HTML.
    public var innerHTML: String {
        var html: [UInt8] = []
        writeChildren(to: &html)
        return String(decoding: html, as: UTF8.self)
    }

    private func writeChildren(to html: inout [UInt8]) {
        for child in children {
            switch child {
            case .text(let text): Self.write(text, inQuotes: false, to: &html)
            case .element(let element): element.write(to: &html)
            }
        }
    }

    private func write(to html: inout [UInt8]) {
        html += "<\(name)".utf8
        for attribute in attributes {
            html += " \(attribute.name)=\"".utf8
            Self.write(attribute.value, inQuotes: true, to: &html)
            html += "\"".utf8
        }
        html += ">".utf8
        writeChildren(to: &html)
        if !Self.voidNames.contains(name) { html += "</\(name)>".utf8 }
    }

    private static func write(_ text: String, inQuotes: Bool, to html: inout [UInt8]) {
        for byte in text.utf8 {
            switch Unicode.Scalar(byte) {
            case "&": html += "&amp;".utf8
            case "<": html += "&lt;".utf8
            case ">": html += "&gt;".utf8
            case "\"" where inQuotes: html += "&quot;".utf8
            default: html.append(byte)
            }
        }
    }
}
