import PosternModel

/// Any post's body as Markdown to edit, and the way back to the post's own format.
///
/// A block that the edit leaves alone goes back byte for byte, and a changed one keeps its attributes. What Markdown
/// cannot express is a line that can be moved, copied or deleted.
public struct EditableBody: Sendable {
    /// A Markdown or plain body as it is.
    public let markdown: String

    private let body: String
    /// Nil unless the body is HTML.
    private let post: DividedPost?

    public init(_ body: String, format: TextFormat) {
        self.body = body
        post = format == .html ? DividedPost(body) : nil
        markdown = post?.markdown ?? body
    }

    /// The body in the post's own format. No text is lost even if ``check(_:)`` would throw.
    public func body(fromMarkdown edited: String) -> String {
        guard let post else { return edited }
        guard !edited.hasSameBytes(as: markdown) else { return body }
        return post.html(of: Self.passages(in: edited))
    }

    /// Throws if the Markdown would not give the body that the person means.
    public func check(_ edited: String) throws(EditableBodyError) {
        guard let post, !edited.hasSameBytes(as: markdown) else { return }
        guard let passages = MarkdownReader.passages(in: edited) else { throw .tooComplex }
        for (id, standsAlone) in passages.flatMap({ Self.markers(in: $0, standsAlone: true) }) {
            guard post.keptBlocks[id] != nil else { throw .unknownBlock(id: id) }
            guard standsAlone else { throw .misplacedBlock(id: id) }
        }
        let labels = Dictionary(post.labels.map { ($0.id, $0.text) }) { first, _ in first }
        if let id = Self.rewordedMarkers(in: edited, labels: labels).first, let label = labels[id] {
            throw .rewordedBlock(line: BlockMarker.line(id: id, label: label))
        }
    }

    /// The names of the blocks that only a marker shows and that the Markdown has no marker for. They were deleted
    /// from it, or added to the post after it was made.
    public func blocksMissing(from edited: String) -> [String] {
        guard let post, !post.keptBlocks.isEmpty else { return [] }
        let present = Set(Self.passages(in: edited).flatMap { Self.markers(in: $0, standsAlone: true) }.map(\.id))
        return post.labels.filter { !present.contains($0.id) }.map(\.text)
    }

    /// Markdown that cannot be read is taken as lines of text.
    private static func passages(in markdown: String) -> [Passage] {
        MarkdownReader.passages(in: markdown)
            ?? markdown.sourceLines.map(\.trimmingSpace).filter { !$0.isEmpty }.map { line in
                BlockMarker.id(ofLine: line).map { Passage(kind: .kept, text: $0) }
                    ?? Passage(kind: .paragraph, text: line.escapedForHTML)
            }
    }

    /// A marker within code is only shown, and may say anything.
    private static func rewordedMarkers(in markdown: String, labels: [String: String]) -> [String] {
        guard !BlockMarker.rewordedIDs(in: markdown, labels: labels).isEmpty else { return [] }
        var ids: [String] = []
        MarkdownTree(markdown)?.root.walk { node, _ in
            guard node.kind == .htmlBlock || node.kind == .html else { return }
            ids += BlockMarker.rewordedIDs(in: node.literal, labels: labels)
        }
        return ids
    }

    private static func markers(in passage: Passage, standsAlone: Bool) -> [(id: String, standsAlone: Bool)] {
        switch passage.kind {
        case .kept: [(passage.text, standsAlone)]
        case .code: []
        default:
            BlockMarker.places(in: passage.text).map { ($0.id, standsAlone && passage.kind == .html) }
                + passage.children.flatMap { markers(in: $0, standsAlone: standsAlone && passage.kind == .quote) }
        }
    }
}
