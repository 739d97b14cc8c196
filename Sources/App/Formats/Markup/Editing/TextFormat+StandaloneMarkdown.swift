import PosternModel

extension TextFormat {
    /// A body as Markdown that needs nothing else: what Markdown cannot express is there as its HTML, not as a marker.
    public func standaloneMarkdown(of body: String) -> String {
        guard self == .html else { return body }
        let post = DividedPost(body)
        return Array(post.markdown.utf8).replacing(
            BlockMarker.places(in: post.markdown).compactMap { place in
                post.keptBlocks[place.id].map { (place.range, $0) }
            })
    }
}
