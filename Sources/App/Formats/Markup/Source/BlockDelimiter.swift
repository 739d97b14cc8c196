/// The comment that opens a WordPress block, such as `<!-- wp:heading {"level":3} -->`.
///
/// Its attributes are only cut apart, never read and written again, so those that are not changed keep their bytes.
struct BlockDelimiter {
    /// With its `wp:`.
    let name: String
    /// Each `"key":value` as it is written.
    private var members: [String] = []
    private var isVoid = false

    init(_ name: String, _ attributes: KeyValuePairs<String, BlockAttribute?> = [:]) {
        self.name = "wp:" + name
        for (key, value) in attributes { self[key] = value }
    }

    init(_ node: HTMLNode) {
        name = node.name
        isVoid = node.token.kind == .void
        members = Self.memberRanges(in: node.source.bytes[node.token.range]).map { node.source[$0].trimmingSpace }
            .filter { !$0.isEmpty }
    }

    subscript(key: String) -> BlockAttribute? {
        get {
            index(of: key).map {
                BlockAttribute(json: String(members[$0].unicodeScalars.drop { $0 != ":" }.dropFirst()))
            }
        }
        set {
            let place = index(of: key).map { $0..<$0 + 1 } ?? members.count..<members.count
            members.replaceSubrange(place, with: newValue.map { ["\"\(key)\":\($0.json)"] } ?? [])
        }
    }

    var html: String {
        let attributes = members.isEmpty ? "" : "{\(members.joined(separator: ","))} "
        return "<!-- \(name) \(attributes)\(isVoid ? "/" : "")-->"
    }

    /// The whole block.
    func around(_ content: String) -> String { "\(html)\n\(content)\n<!-- /\(name) -->" }

    private func index(of key: String) -> Int? { members.lastIndex { $0.hasPrefix("\"\(key)\"") } }

    private static func memberRanges(in comment: ArraySlice<UInt8>) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        var start = comment.startIndex
        var depth = 0
        var isInString = false
        var isEscaped = false
        for (offset, byte) in zip(comment.indices, comment) {
            let sign = Unicode.Scalar(byte)
            if isInString {
                isInString = isEscaped || sign != "\""
                isEscaped = !isEscaped && sign == "\\"
                continue
            }
            isInString = sign == "\""
            if depth == 1, sign == "," || sign == "}" { ranges.append(start..<offset) }
            if sign == "{" || sign == "[" { depth += 1 }
            if depth == 1, sign == "," || sign == "{" { start = offset + 1 }
            if sign == "}" || sign == "]" { depth -= 1 }
        }
        return ranges
    }
}
