import PosternText

/// One property of an iCalendar object. One that was read is written back exactly, folds and all.
struct ContentLine: Sendable {
    private static let foldWidth: Int = 75

    /// In upper case.
    let name: String
    /// Each as it was written, such as `TZID="Europe/Oslo"`.
    let parameters: [String]
    /// Still escaped.
    let value: String
    /// As it is written, with its last CRLF.
    let folded: String
    /// Where it began in the text that it was read from.
    let number: Int

    /// A control character cannot stand in a line, and becomes U+FFFD.
    init(_ name: String, parameters: [String] = [], value: String) {
        self.name = name
        self.parameters = parameters
        self.value = value
        number = 0
        var folded = ""
        var width = 0
        for scalar in (([name] + parameters).joined(separator: ";") + ":" + value).unicodeScalars {
            let isAllowed = scalar == "\t" || (scalar >= " " && !["\u{7F}", "\u{FFFE}", "\u{FFFF}"].contains(scalar))
            let kept = isAllowed ? scalar : "\u{FFFD}"
            if width + kept.utf8.count > Self.foldWidth {
                folded += "\r\n "
                width = 1
            }
            folded.unicodeScalars.append(kept)
            width += kept.utf8.count
        }
        self.folded = folded + "\r\n"
    }

    /// - Parameter pieces: A line and those that continue it.
    init(pieces: [[UInt8]], number: Int) throws {
        let bytes = pieces.enumerated().flatMap { $1.dropFirst($0 == 0 ? 0 : 1) }
        var head: [String] = []
        var start = 0
        var isQuoted = false
        for (index, byte) in bytes.enumerated() {
            if byte == UInt8(ascii: "\"") { isQuoted.toggle() }
            guard !isQuoted, byte == UInt8(ascii: ";") || byte == UInt8(ascii: ":") else { continue }
            head.append(String(decoding: bytes[start..<index], as: UTF8.self))
            start = index + 1
            guard byte == UInt8(ascii: ":") else { continue }
            name = head[0].uppercased()
            parameters = Array(head.dropFirst())
            self.number = number
            value = String(decoding: bytes[start...], as: UTF8.self)
            folded = String(decoding: Array(pieces.joined(separator: [0x0D, 0x0A])), as: UTF8.self) + "\r\n"
            return
        }
        let text = String(decoding: bytes, as: UTF8.self).excerpt(limit: 40)
        throw LineError(line: number, problem: "“\(text)” should be a name, a colon and a value")
    }

    /// A parameter's value, without its quotes.
    subscript(parameter: String) -> String? {
        parameters.first { $0.uppercased().hasPrefix(parameter + "=") }.map {
            $0.dropFirst(parameter.count + 1).filter { $0 != "\"" }
        }
    }

    func parameters(except names: [String]) -> [String] {
        parameters.filter { !names.contains($0.prefix { $0 != "=" }.uppercased()) }
    }

    /// The value as text. A comma that should have been escaped is kept.
    var text: String { texts.joined(separator: ",") }

    /// The value as a list of texts.
    var texts: [String] {
        var texts: [String] = [""]
        var rest = value.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            if scalar == "," {
                texts.append("")
            } else if scalar == "\\", let next = rest.first, #"\;,:"nN"#.unicodeScalars.contains(next) {
                texts[texts.count - 1].unicodeScalars.append(next == "n" || next == "N" ? "\n" : next)
                rest.removeFirst()
            } else {
                texts[texts.count - 1].unicodeScalars.append(scalar)
            }
        }
        return texts
    }

    /// Text as a value holds it. Every kind of line break becomes the one that iCalendar has.
    static func escaping(_ text: String) -> String {
        var result = ""
        var previous: Unicode.Scalar?
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\n" where previous == "\r": break
            case "\n", "\r": result += "\\n"
            case "\\", ";", ",": result += "\\\(scalar)"
            default: result.unicodeScalars.append(scalar)
            }
            previous = scalar
        }
        return result
    }
}
