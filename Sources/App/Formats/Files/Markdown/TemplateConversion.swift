import PosternModel
import PosternText

/// Turns the common template tags of a Jekyll or Hugo post into plain Markdown. Code is left as it is.
struct TemplateConversion {
    private static let lineFeed = UInt8(ascii: "\n")
    private static let backtick = UInt8(ascii: "`")
    private static let brace = UInt8(ascii: "{")
    /// How far the end of code within a line is looked for.
    private static let longestCodeSpan = 500

    /// Whether a tag is left that only the site's own program understands.
    private(set) var hasOtherTags: Bool = false

    private var output: [UInt8] = []
    private var rest: ArraySlice<UInt8>
    /// The closing tags that the rest of the text is known to lack.
    private var missingEnds: Set<String> = []

    /// - Parameter body: With LF at the end of each line.
    init(_ body: String) {
        rest = Array(body.utf8)[...]
        if !rest.contains(Self.brace) { copy(upTo: rest.endIndex) }
        while !rest.isEmpty {
            if let end = endOfFencedCode ?? endOfCodeSpan {
                copy(upTo: end)
            } else if let tag = TemplateTag(startOf: rest) {
                convert(tag)
            } else {
                copy(upTo: rest.startIndex + 1)
            }
        }
    }

    var markdown: String { String(decoding: output, as: UTF8.self) }

    private var isAtLineStart: Bool { output.isEmpty || output.last == Self.lineFeed }

    private var endOfFencedCode: Int? {
        guard isAtLineStart, case let line = rest.drop(while: Self.isIndent), let sign = line.first,
            "`~".utf8.contains(sign), case let fence = line.prefix(while: { $0 == sign }), fence.count >= 3
        else { return nil }
        var end = endOfLine(from: fence.endIndex)
        guard !rest[fence.endIndex..<end].contains(Self.backtick) else { return nil }
        while end < rest.endIndex {
            let closes = rest[end...].drop(while: Self.isIndent).starts(with: fence)
            end = endOfLine(from: end)
            if closes { break }
        }
        return end
    }

    /// The end of the backticks alone, if nothing on their line closes them.
    private var endOfCodeSpan: Int? {
        guard rest.first == Self.backtick else { return nil }
        let opening = rest.prefix { $0 == Self.backtick }
        let line = rest[opening.endIndex...].prefix(Self.longestCodeSpan).prefix { $0 != Self.lineFeed }
        return line.firstRange(of: opening)?.upperBound ?? opening.endIndex
    }

    private mutating func convert(_ tag: TemplateTag) {
        let next = rest[tag.end...].first.map { Character(Unicode.Scalar($0)) } ?? " "
        if let address = tag.address {
            write(address, upTo: tag.end)
        } else if tag.isSiteAddress, "/{)".contains(next) || next.isASCII && next.isLetter {
            write("/{".contains(next) ? "" : "/", upTo: tag.end)
        } else if let picture = tag.picture {
            writeParagraph(picture, upTo: tag.end)
        } else if tag.kind == .statement, tag.name == "raw", let closing = place(of: "endraw", from: tag.end) {
            write(text(in: tag.end..<closing.lowerBound), upTo: closing.upperBound)
        } else if tag.kind != .value, tag.name == "highlight",
            let closing = place(of: tag.kind == .statement ? "endhighlight" : "/highlight", from: tag.end)
        {
            writeCode(
                text(in: tag.end..<closing.lowerBound), language: tag.words.dropFirst().first, upTo: closing.upperBound)
        } else {
            hasOtherTags = true
            copy(upTo: tag.end)
        }
    }

    /// Where the next tag with that name is.
    private mutating func place(of name: String, from start: Int) -> Range<Int>? {
        guard !missingEnds.contains(name) else { return nil }
        for index in start..<rest.endIndex where rest[index] == Self.brace {
            if let tag = TemplateTag(startOf: rest[index...]), tag.words.joined() == name { return index..<tag.end }
        }
        missingEnds.insert(name)
        return nil
    }

    /// A picture has a caption only in a paragraph of its own.
    private mutating func writeParagraph(_ text: String, upTo tagEnd: Int) {
        let end = rest[tagEnd...].prefix(while: Self.isIndent).endIndex
        guard isAtLineStart, rest[end...].first == Self.lineFeed else { return write(text, upTo: tagEnd) }
        let before = output.dropLast().last ?? Self.lineFeed
        let after = rest[end...].dropFirst().first ?? Self.lineFeed
        write((before == Self.lineFeed ? "" : "\n") + text + (after == Self.lineFeed ? "" : "\n"), upTo: end)
    }

    private mutating func writeCode(_ enclosed: String, language: String?, upTo end: Int) {
        var lines = enclosed.replacing(/\{%-? ?(end)?raw ?-?%\}/, with: "")
            .split(separator: "\n", omittingEmptySubsequences: false)[...]
        lines = lines.drop { $0.trimmed.isEmpty }
        while lines.last?.trimmed.isEmpty == true { lines.removeLast() }
        let longestRun = enclosed.utf8.split { $0 != Self.backtick }.map(\.count).max() ?? 0
        let fence = String(repeating: "`", count: max(3, longestRun + 1))

        // Within an item of a list, the code must be indented as far as its fence.
        let lead = output.reversed().prefix(while: Self.isIndent).count
        let startsLine = output.dropLast(lead).last ?? Self.lineFeed == Self.lineFeed
        let indent = String(repeating: " ", count: startsLine ? lead : 0)
        let isIndented = lines.allSatisfy { $0.isEmpty || $0.hasPrefix(indent) }
        let code = lines.map { (isIndented ? "" : indent) + $0 + "\n" }.joined()
        let opening = (startsLine ? "" : "\n") + fence + (language ?? "") + "\n"
        write(opening + code + indent + fence + (rest[end...].first == Self.lineFeed ? "" : "\n"), upTo: end)
    }

    private mutating func write(_ text: String, upTo end: Int) {
        output += text.utf8
        rest = rest[end...]
    }

    private mutating func copy(upTo end: Int) {
        output += rest[..<end]
        rest = rest[end...]
    }

    private func text(in range: Range<Int>) -> String { String(decoding: rest[range], as: UTF8.self) }

    private func endOfLine(from start: Int) -> Int {
        rest[start...].firstIndex(of: Self.lineFeed).map { $0 + 1 } ?? rest.endIndex
    }

    private static func isIndent(_ byte: UInt8) -> Bool { byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t") }
}
