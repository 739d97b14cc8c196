import PosternModel
import PosternPresentation
import PosternServices

extension VersionHeader {
    /// Where the version came from, in a word or two.
    public var source: String {
        switch origin {
        case nil: "first version"
        case .edit: "edited here"
        case .undo: "undo"
        case .sync: "from the server"
        case .import: "imported"
        case .conflict: "conflict settled"
        case .otherSide: "not chosen"
        case .move: "moved"
        case .restore: "restored"
        }
    }
}

extension DiffLayout {
    /// How one version of an item differs from the one before. A first version is shown whole.
    public static func paragraphs(of text: ItemText, after earlier: ItemText?) -> [Paragraph] {
        guard let earlier else { return paragraphs(ofWhole: text) }
        var sections: [[Paragraph]] = []
        if earlier.title.fieldValue != text.title.fieldValue {
            sections.append([Paragraph("Title", .strong)] + paragraphs(from: earlier.title, to: text.title))
        }
        if earlier.format != text.format {
            sections.append([
                Paragraph("The markup changed from \(earlier.format.rawValue) to \(text.format.rawValue).", .secondary)
            ])
        }
        if earlier.body.fieldValue != text.body.fieldValue {
            let heading = sections.isEmpty ? [] : [Paragraph("Text", .strong)]
            sections.append(heading + paragraphs(from: earlier.body, to: text.body))
        }
        guard !sections.isEmpty else { return [Paragraph("It says the same as the version before.", .secondary)] }
        return Array(sections.joined(separator: [.blank]))
    }

    /// A version as it was written, markup and all.
    public static func paragraphs(ofWhole text: ItemText) -> [Paragraph] {
        let lines = text.body.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return [Paragraph(text.title.orUntitled, .heading), .blank] + lines.map { Paragraph(String($0)) }
    }
}
