import PosternModel

extension PostPicture {
    /// Nil in plain text, which has no pictures.
    public func written(in format: TextFormat) -> String? {
        switch format {
        case .text: nil
        case .html: "<img src=\"\(address.escapedForHTML)\" alt=\"\(description.escapedForHTML)\">"
        case .markdown:
            "![\(MarkdownEscaping(isInLink: true).escape(description))](\(MarkdownEscaping.destination(address)))"
        }
    }
}
