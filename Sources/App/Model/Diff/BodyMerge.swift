/// Two edits of one body, joined in one markup. If a side is HTML, that is the markup.
struct BodyMerge {
    let mine: Body
    let theirs: Body

    /// - Parameter baseHTML: What a server made of `base`, if that is known.
    init(base: Body, mine: Body, theirs: Body, baseHTML: String?, render: HTMLRenderer) {
        let html = [theirs, mine].first { $0.format == .html }
        var versions = [base, mine, theirs].map { $0.comparable(with: html ?? $0, render: render) }
        guard Set(versions.map { $0.format == .html }).count == 1 else {
            self.mine = mine
            self.theirs = theirs
            return
        }
        let rendered = versions[1].text
        if let baseHTML, base.format != .html, mine.format != .html, let html {
            // What the server tidied when it stored the base is nobody's edit.
            let stored = Body.spelling(baseHTML, like: html.text)
            versions[1] = Body(TextMerge(base: versions[0].text, mine: rendered, theirs: stored).mine, format: .html)
            versions[0] = Body(stored, format: .html)
        }

        let merge = TextMerge(base: versions[0].text, mine: versions[1].text, theirs: versions[2].text)
        let format = versions[1].format == versions[0].format ? versions[2].format : versions[1].format
        /// A result that is only what one side's source renders as stays that source.
        func body(_ text: String) -> Body {
            let result = Body(text, format: format)
            if format == .html, text.hasSameBytes(as: rendered) { return mine }
            return format == .html && result == versions[2] ? theirs : result
        }
        self.mine = body(merge.mine)
        self.theirs = body(merge.theirs)
    }
}
