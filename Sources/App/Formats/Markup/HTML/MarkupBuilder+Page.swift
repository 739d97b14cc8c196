import PosternXML

extension MarkupBuilder {
    /// Reads a whole page as a body is read: without its scripts, styles and comments, and with its head as a part.
    public convenience init(page html: String) {
        self.init()
        _ = HTMLScanner.scan(TidyHTML(html, isFlattened: false).bytes, delegate: self)
    }
}
