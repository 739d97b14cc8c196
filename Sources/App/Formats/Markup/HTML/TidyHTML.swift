import PosternText

/// HTML rewritten so that libxml2 loses none of its text.
///
/// That library knows only the entities of HTML 4, drops control characters and unknown tags, and lets a tag or
/// comment that never ends swallow all that follows. Here such markup becomes text.
struct TidyHTML {
    /// With the body open, the parser wraps no paragraph of its own around bare text.
    private(set) var bytes: [UInt8] = Array("<body>".utf8)
    private(set) var isBroken: Bool = false

    private let source: [UInt8]
    private let isFlattened: Bool
    private var offset = 0
    private var entities: [ArraySlice<UInt8>: [UInt8]] = [:]
    /// Endings known not to occur again, so that none is searched for in vain twice.
    private var missingEndings: Set<String> = []

    /// - Parameter isFlattened: Whether to leave out every tag that could nest.
    init(_ html: String, isFlattened: Bool) {
        source = html.bytesWithLineFeeds
        self.isFlattened = isFlattened
        while offset < source.count {
            if source[offset] == UInt8(ascii: "<") {
                readMarkup()
            } else {
                copy(upTo: source[offset...].firstIndex(of: UInt8(ascii: "<")) ?? source.count, asText: true)
            }
        }
    }

    private mutating func readMarkup() {
        if source[offset...].starts(with: "<!--".utf8) { return skip(past: "-->", from: offset + 2) }
        if source[offset...].prefix(9).lazy.map({ $0 | 0x20 }).elementsEqual("<!doctype".utf8) {
            return skip(past: ">", from: offset)
        }
        guard let tag = HTMLTag(in: source, at: offset), let role = HTMLRole(name: tag.name) else {
            return copy(upTo: HTMLTag(in: source, at: offset)?.end ?? offset + 1, asText: true)
        }
        guard tag.isComplete else {
            isBroken = true
            return copy(upTo: tag.end, asText: true)
        }
        switch role {
        case .hidden where !tag.isClosing && source[tag.end - 2] != UInt8(ascii: "/"):
            skip(past: "</\(tag.name)>", from: tag.end)
        case .hidden, .page:
            offset = tag.end
        case .lineBreak:
            bytes += "<br>".utf8
            offset = tag.end
        case _ where isFlattened && tag.name != "img":
            if role.isBlock { bytes += "<div></div>".utf8 }
            offset = tag.end
        default:
            copy(upTo: tag.end, asText: false)
        }
    }

    private mutating func skip(past ending: String, from start: Int) {
        let wanted = Array(ending.utf8)
        if !missingEndings.contains(ending) {
            for index in start..<source.count where source[index] == wanted[0] {
                guard source[index...].prefix(wanted.count).elementsEqual(wanted, by: { $0 | 0x20 == $1 }) else {
                    continue
                }
                offset = index + wanted.count
                return
            }
        }
        missingEndings.insert(ending)
        isBroken = true
        copy(upTo: offset + 1, asText: true)
    }

    private mutating func copy(upTo end: Int, asText: Bool) {
        while offset < end {
            let byte = source[offset]
            offset += 1
            switch byte {
            case 0x3C where asText: bytes += "&lt;".utf8
            case 0x26: copyEntity()
            case 0x09, 0x0A: bytes.append(byte)
            case _ where byte < 0x20: bytes += String(Unicode.Scalar(byte)).escapingControlCodes.utf8
            default: bytes.append(byte)
            }
        }
    }

    /// Writes what follows an ampersand as numeric references, or the ampersand as itself if no entity follows.
    private mutating func copyEntity() {
        let name = source[offset...].prefix(32).prefix {
            (0x61...0x7A).contains($0 | 0x20) || (0x30...0x39).contains($0) || $0 == UInt8(ascii: "#")
        }
        guard source[name.endIndex...].first == UInt8(ascii: ";") else {
            bytes += "&amp;".utf8
            return
        }
        let references = entities[name] ?? Self.references(for: String(decoding: name, as: UTF8.self))
        entities[name] = references
        bytes += references
        offset = name.endIndex + 1
    }

    private static func references(for name: String) -> [UInt8] {
        Array(
            Markdown.decodingEntity("&\(name);").escapingControlCodes.unicodeScalars.map { "&#\($0.value);" }.joined()
                .utf8)
    }
}
