import PosternBindings
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices

/// A post's body while it is edited: as it is stored or, if that is HTML, as Markdown.
///
/// A draft holds the stored form under `body`. Markdown that stands for HTML is under `markdown`, and
/// `body` is then the HTML that it was made from, if that differs from the post's.
@MainActor
final class PostText {
    private struct Conversion {
        let html: String
        let editable: EditableBody
        /// Whether `html` differs from the body that was opened.
        let isEdited: Bool
    }

    private static let rawKey: String = FieldName.body.rawValue
    private static let markdownKey: String = "markdown"

    let document: TextDocument = TextDocument()
    /// The markup of `document`.
    @Observed private(set) var shownFormat: TextFormat = .text
    /// The markup in which the body is stored.
    private(set) var format: TextFormat

    private var opened: String
    private var conversion: Conversion?

    init(_ body: String, format: TextFormat, draft values: [String: String]) {
        opened = body
        self.format = format
        let raw = values[Self.rawKey]
        let markdown = values[Self.markdownKey]
        // Whoever was typing HTML finds it as they left it.
        show(raw ?? body, asMarkdown: raw == nil || markdown != nil, editedTo: markdown)
    }

    /// What would be stored.
    var body: String { conversion?.editable.body(fromMarkdown: document.text) ?? document.text }

    var isEdited: Bool { !body.hasSameBytes(as: opened) }

    /// What a draft must hold beside the document.
    var draftValues: [String: String] {
        guard let conversion, conversion.isEdited else { return [:] }
        return [Self.rawKey: conversion.html]
    }

    /// Throws if the Markdown would not give the body that the person means.
    func check() throws { try conversion?.editable.check(document.text) }

    /// Has the keeper keep each edit.
    func beKept(by keeper: DraftKeeper) {
        let unedited = conversion?.editable.markdown ?? opened
        keeper.follow(
            document, as: conversion == nil ? Self.rawKey : Self.markdownKey,
            isEdited: conversion?.isEdited == true || !document.text.hasSameBytes(as: unedited))
    }

    /// Makes a change that may load another text, without its being kept as an edit of the last.
    func changeView(keptBy keeper: DraftKeeper, _ change: (PostText) -> Void) {
        keeper.stopFollowing()
        change(self)
        beKept(by: keeper)
    }

    /// Shows HTML as Markdown, or as it is. The cursor stays about as far through the text.
    func show(asMarkdown: Bool) {
        guard format == .html, asMarkdown != (conversion != nil) else { return }
        let share = Double(document.cursor) / Double(max(document.text.utf8.count, 1))
        show(body, asMarkdown: asMarkdown)
        document.moveCursor(to: Int(share * Double(document.text.utf8.count)))
    }

    /// The stored text is to be read as another markup. It is not converted, so it is shown as it is.
    func relabel(as format: TextFormat) {
        show(asMarkdown: false)
        self.format = format
        highlight()
    }

    /// The post has been saved with `sent` as its body, and now has `post`'s, which a merge may have changed.
    func didSave(_ sent: String, as post: PostContent) {
        opened = post.body
        guard post.body.hasSameBytes(as: sent), post.format == format else {
            let wasRaw = shownFormat == .html
            format = post.format
            conversion = format == .html && !wasRaw ? convert(post.body) : nil
            document.replaceText(with: conversion?.editable.markdown ?? post.body)
            return highlight()
        }
        // Converting again would respell the Markdown under the person's hands.
        conversion = conversion.map {
            Conversion(html: $0.html, editable: $0.editable, isEdited: !$0.html.hasSameBytes(as: opened))
        }
    }

    private func show(_ raw: String, asMarkdown: Bool, editedTo markdown: String? = nil) {
        conversion = format == .html && asMarkdown ? convert(raw) : nil
        document.load(markdown ?? conversion?.editable.markdown ?? raw)
        highlight()
    }

    private func convert(_ html: String) -> Conversion {
        Conversion(html: html, editable: EditableBody(html, format: .html), isEdited: !html.hasSameBytes(as: opened))
    }

    private func highlight() {
        shownFormat = conversion == nil ? format : .markdown
        document.highlighter = shownFormat.highlighter
    }
}

extension TextFormat {
    var highlighter: (any Highlighter)? {
        switch self {
        case .markdown: MarkdownHighlighter()
        case .html: HTMLHighlighter()
        case .text: nil
        }
    }
}
