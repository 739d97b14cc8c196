extension [String] {
    /// These pieces of HTML as the block editor stores paragraphs.
    var asParagraphBlocks: String {
        map { "<!-- wp:paragraph -->\n<p>\($0)</p>\n<!-- /wp:paragraph -->" }.joined(separator: "\n\n")
    }
}
