import PosternFiles
import PosternModel
import PosternPresentation
import PosternText

/// A post that a person has typed as one text, with its fields as front matter.
public struct TypedPost: Sendable {
    private let file: PostFile

    /// - Throws: `LineError`, also for a value that its field cannot take.
    public init(_ text: String, clock: any WallClock) throws {
        file = try PostFile(typed: text, options: ImportOptions(now: clock.now, zone: clock.zone))
        if let invalid = file.invalidValues.first { throw invalid }
    }

    /// The text for the person's own editor, which starts where the body does.
    public static func text(of post: PostContent, fields: Set<FieldName>, clock: any WallClock) -> OutsideText {
        var blank = post
        blank.body = ""
        let head = PostFileWriter(zone: clock.zone).text(forEditing: blank, fields: fields)
        var text = OutsideText(head + post.body, format: post.format, extent: .post)
        text.line = head.count(where: \.isNewline) + 1
        return text
    }

    /// Whether a text starts with a fence and then a key, where one that starts with a rule has words.
    public static func hasFrontMatter(_ text: String) -> Bool {
        let lines = text.prefix(1000).split(whereSeparator: \.isNewline).map(\.trimmed).filter { !$0.isEmpty }
        guard let sign: Character = ["---": ":", "+++": "="][lines.first ?? ""],
            let line = lines.dropFirst().first(where: { !$0.hasPrefix("#") }), line.contains(sign)
        else { return false }
        return line.prefix { $0 != sign }.trimmed.allSatisfy { $0.isLetter || $0.isNumber || "_-.".contains($0) }
            && (sign == "=" || (line + " ").contains(": "))
    }

    /// Whether the front matter that `text(of:fields:clock:)` wrote has lost its place at the start.
    public static func hasStrayFrontMatter(_ text: String) -> Bool {
        !hasFrontMatter(text)
            && text.prefix(2000).split(whereSeparator: \.isNewline).contains { $0.hasPrefix("status: \"") }
    }

    public var body: String { file.content.body }

    /// The fields that the front matter gives.
    public var fields: Set<FieldName> { file.fields.subtracting([.body]) }

    /// The keys that name no field. They are kept, and never sent.
    public var unusedKeys: [String] { file.unusedKeys }

    /// - Parameter showedKeptKeys: Whether the text was made from the post, so that a key which it lacks was deleted.
    public func applied(to post: PostContent, showedKeptKeys: Bool) -> PostContent {
        var result = file.applied(to: post)
        result.frontMatter = file.keptKeys(joining: post.frontMatter, whichWereShown: showedKeptKeys)
        return result
    }
}
