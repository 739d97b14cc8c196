import PosternKit

extension Pager {
    /// The pager with margins, and no wider than is comfortable to read.
    var asReadingColumn: some View { padded(horizontal: 2, maximumWidth: 100) }
}
