import FoundationEssentials
import PosternModel

/// What the place and name of a Markdown file say about its post.
struct MarkdownPath {
    /// Without the ending or a date. An `index.md` is called after its folder, as in a bundle of Hugo.
    let name: String
    /// The day with which the name starts, as in `2027-03-01-rye.md`.
    let day: Day?
    /// Whether it lies in the folder in which Jekyll keeps drafts.
    let isAmongDrafts: Bool
    let isJekyll: Bool

    init(_ path: String) {
        let url = URL(filePath: path).absoluteURL.standardized.deletingPathExtension()
        let parts = url.pathComponents
        let last = url.lastPathComponent == "index" ? parts.dropLast().last ?? "" : url.lastPathComponent
        let whole = Self.isPipe(path) ? "Untitled" : last
        if whole.dropFirst(10).first == "-", whole.count > 11, case .day(let day) = When(iso: whole.prefix(10)) {
            self.day = day
            name = String(whole.dropFirst(11))
        } else {
            day = nil
            name = whole
        }
        isAmongDrafts = parts.contains("_drafts")
        isJekyll = isAmongDrafts || parts.contains("_posts")
    }

    static func isPipe(_ path: String) -> Bool { path == "/dev/stdin" || path.hasPrefix("/dev/fd/") }
}
