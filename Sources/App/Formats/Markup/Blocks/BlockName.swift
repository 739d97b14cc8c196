/// What a block is called, for a person.
enum BlockName {
    private static let titles: [String: String] = [
        "block": "Synced pattern", "html": "Custom HTML", "rss": "RSS", "query": "List of posts",
        "nextpage": "Page break", "media-text": "Media and text",
    ]

    /// `Latest posts` for `wp:latest-posts`, and `Contact form` for `wp:jetpack/contact-form`.
    static func title(of name: String) -> String {
        let word = String(name.split { $0 == ":" || $0 == "/" }.last ?? "")
        return titles[word] ?? word.prefix(1).uppercased() + word.dropFirst().replacing("-", with: " ")
    }
}
