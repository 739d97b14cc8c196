import PosternModel
import PosternStore

extension ItemWriter {
    /// Gives an item the marks that a file has for it.
    ///
    /// - Returns: Whether that changed it.
    func apply<Content: ItemContent>(marks: ItemRecord, to type: Content.Type, _ id: ItemID) throws -> Bool {
        guard !marks.isEmpty else { return false }
        var isChanged = false
        try change(type, id, readingBody: false) { content in
            let marked = content.applying(marks)
            isChanged = marked != content
            content = marked
        }
        return isChanged
    }
}
