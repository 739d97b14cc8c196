/// Rewrites XML without the faults that publishers commonly leave in it, and with its lines where they were.
///
/// Control characters, comments, declarations and whatever stands around the root are left out. An ampersand or a
/// less-than sign that starts no markup becomes text.
struct TidyXML {
    /// libxml2 takes time quadratic in the attributes of one tag.
    private static let attributeLimit: Int = 200
    /// How far a server's own warnings may push the declaration.
    private static let warningReach: Int = 4096

    private let roots: Set<String>
    private let prose: Set<String>
    private var cursor: ByteCursor
    private var output: [UInt8] = []
    private var entities: EntityTable = EntityTable()
    private var rootName: ArraySlice<UInt8>?
    /// How many elements with the root's name are open.
    private var rootDepth: Int = 0
    /// The open element whose tags are being read as text.
    private var proseName: ArraySlice<UInt8>?
    /// Whether that element has shown a bare tag, so that its references belong to the HTML too.
    private var isInBareHTML: Bool = false

    private init(_ utf8: [UInt8], roots: Set<String>, prose: Set<String>) {
        self.roots = roots
        self.prose = prose
        cursor = ByteCursor(Self.removingForbidden(from: utf8))
        output.reserveCapacity(utf8.count)
    }

    /// See ``LooseXML/root(of:named:prose:)`` for the parameters.
    static func bytes(of utf8: [UInt8], roots: Set<String>, prose: Set<String>) throws(LooseXMLError) -> [UInt8] {
        var tidy = TidyXML(utf8, roots: roots, prose: prose)
        try tidy.skipProlog()
        repeat { try tidy.copyNext() } while tidy.rootDepth > 0
        return tidy.output
    }

    private static func removingForbidden(from bytes: [UInt8]) -> [UInt8] {
        var cursor = ByteCursor(bytes)
        var kept: [UInt8] = []
        while true {
            let run = cursor.take { ($0 >= " " && $0 != "\u{EF}") || $0 == "\n" || $0 == "\t" || $0 == "\r" }
            if run.count == bytes.count { return bytes }
            kept += run
            guard let next = cursor.peek() else { return kept }
            let isNoncharacter = cursor.isAt("\u{FFFE}") || cursor.isAt("\u{FFFF}")
            if next == "\u{EF}", !isNoncharacter { kept.append(0xEF) }
            cursor.offset += isNoncharacter ? 3 : 1
        }
    }

    /// Moves to the start tag of the root, and notes the entities that are defined on the way.
    private mutating func skipProlog() throws(LooseXMLError) {
        let startsAsXML = cursor.isAt("<?xml")
        while true {
            cursor.take { $0 != "<" }
            guard !cursor.isAtEnd else { throw startsAsXML ? .cutShort : .otherRoot }
            if cursor.isAt("<!--") {
                guard cursor.take(through: "-->") != nil else { throw startsAsXML ? .cutShort : .otherRoot }
            } else if cursor.isAt("<!ENTITY") {
                cursor.offset += "<!ENTITY".utf8.count
                entities.define(from: &cursor)
            } else if cursor.peek(1)?.startsName != true {
                cursor.offset += 1
            } else if isAtRoot {
                return keepLines(of: cursor.bytes[..<cursor.offset])
            } else if cursor.take(through: "<?xml ", within: Self.warningReach) == nil {
                throw .otherRoot
            }
        }
    }

    private var isAtRoot: Bool {
        let localName = tagName(after: 1).split(separator: UInt8(ascii: ":")).last ?? []
        return roots.contains(String(decoding: localName, as: UTF8.self).lowercased())
    }

    private func tagName(after distance: Int) -> ArraySlice<UInt8> {
        cursor.bytes[(cursor.offset + distance)...].prefix { Unicode.Scalar($0).continuesName }
    }

    private mutating func copyNext() throws(LooseXMLError) {
        output += cursor.take { $0 != "<" && $0 != "&" && $0 != ">" }
        switch cursor.peek() {
        case nil: throw .cutShort
        case "&" where isInBareHTML: replaceByte(with: "&amp;")
        case "&": try entities.copyReference(from: &cursor, to: &output)
        case ">": replaceByte(with: "&gt;")
        default: try copyMarkup()
        }
    }

    private mutating func copyMarkup() throws(LooseXMLError) {
        let isClosing = cursor.peek(1) == "/"
        if cursor.peek(isClosing ? 2 : 1)?.startsName == true {
            try copyTag(named: tagName(after: isClosing ? 2 : 1), isClosing: isClosing)
        } else if cursor.isAt("<![CDATA[") {
            output += try take(through: "]]>")
        } else if cursor.isAt("<!--") {
            keepLines(of: try take(through: "-->"))
        } else if cursor.peek(1) == "?", cursor.peek(2)?.startsName == true {
            keepLines(of: try take(through: ">"))
        } else {
            replaceByte(with: "&lt;")
        }
    }

    private mutating func copyTag(named name: ArraySlice<UInt8>, isClosing: Bool) throws(LooseXMLError) {
        if let proseName, !isClosing || name != proseName {
            isInBareHTML = true
            return replaceByte(with: "&lt;")
        }
        proseName = nil
        isInBareHTML = false
        try copyTagText()
        let isEmpty = output.dropLast().last == UInt8(ascii: "/")
        guard !isEmpty else { return }
        if rootName == nil { rootName = name }
        if name == rootName { rootDepth += isClosing ? -1 : 1 }
        if !isClosing, !prose.isEmpty, prose.contains(String(decoding: name, as: UTF8.self)) { proseName = name }
    }

    /// Copies from `<` through `>`.
    private mutating func copyTagText() throws(LooseXMLError) {
        replaceByte(with: "<")
        for _ in 0...Self.attributeLimit {
            output += cursor.take { $0 != ">" && $0 != "<" && $0 != "\"" && $0 != "'" }
            guard let next = cursor.peek() else { throw .cutShort }
            if next == ">" { return replaceByte(with: ">") }
            if next == "<" { break }
            try copyValue(inQuotes: next)
        }
        throw .malformed(line: line)
    }

    private mutating func copyValue(inQuotes quote: Unicode.Scalar) throws(LooseXMLError) {
        let start = cursor.offset
        replaceByte(with: "\"")
        while true {
            output += cursor.take { $0 != quote && $0 != "&" && $0 != "<" && $0 != "\"" }
            switch cursor.peek() {
            case quote: return replaceByte(with: "\"")
            case "&": try entities.copyReference(from: &cursor, to: &output)
            case "<": replaceByte(with: "&lt;")
            case "\"": replaceByte(with: "&quot;")
            default:
                // A value that runs on past end tags has lost its quote, and nothing is missing at the end.
                cursor.offset = start
                throw cursor.take(through: "</") == nil ? .cutShort : .malformed(line: line)
            }
        }
    }

    private var line: Int { 1 + cursor.bytes[..<cursor.offset].count { $0 == 0x0A } }

    private mutating func take(through ending: StaticString) throws(LooseXMLError) -> ArraySlice<UInt8> {
        guard let bytes = cursor.take(through: ending) else { throw .cutShort }
        return bytes
    }

    private mutating func replaceByte(with text: StaticString) {
        text.withUTF8Buffer { output += $0 }
        cursor.offset += 1
    }

    private mutating func keepLines(of skipped: ArraySlice<UInt8>) { output += skipped.filter { $0 == 0x0A } }
}
