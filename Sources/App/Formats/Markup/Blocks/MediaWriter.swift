/// Writes a picture, a gallery or an embed that stands by itself.
struct MediaWriter {
    /// The block editor gives these the shape of a video, which themes then fit to the page.
    private static let videoSites: [String: String] = [
        "youtube.com": "youtube", "www.youtube.com": "youtube", "m.youtube.com": "youtube", "youtu.be": "youtube",
        "vimeo.com": "vimeo",
    ]
    private static let videoClasses = "wp-embed-aspect-16-9 wp-has-aspect-ratio"

    let writer: PassageWriter

    func image(_ passage: Passage, replacing origin: Passage.Origin?) -> String {
        let isFigure = origin.map { $0.opening.containsBytes(of: "<figure") } ?? (writer.style == .blocks)
        guard isFigure, var figure = Figure(passage.text) else { return classicImage(passage, replacing: origin) }
        let oldParts = HTMLSource(origin?.content ?? "")
        let old = oldParts.nodes.lazy.compactMap { Figure($0) }.first
        let captionTag = oldParts.elements(named: "figcaption").first?.startTag.html
        let caption = figure.caption.map {
            "\(captionTag ?? "<figcaption class=\"wp-element-caption\">")\($0)</figcaption>"
        }
        let isSamePicture = old?.image["src"] == figure.image["src"]
        figure.image["title"] = isSamePicture ? old?.image["title"] : nil
        guard let origin else {
            // The block has no place for other attributes, such as those of a tag that was typed.
            guard InlineAttributes.arePlain(in: figure) else { return writer.paragraph(passage.text, replacing: nil) }
            figure.image["alt"] = figure.image["alt"] ?? ""
            figure.link?["title"] = nil
            let destination: BlockAttribute? = figure.link == nil ? nil : .string("custom")
            return BlockDelimiter("image", ["linkDestination": destination])
                .around("<figure class=\"wp-block-image\">\(figure.html)\(caption ?? "")</figure>")
        }
        let html = origin.around(InlineAttributes().restoring(in: figure.html + (caption ?? ""), from: origin.content))
        return isSamePicture ? html : forgettingPicture(in: html, whichWas: old)
    }

    /// Outside a post with blocks, a gallery needs ids that the pictures may not have yet, so they only stand together.
    func gallery(_ pictures: [Passage]) -> String {
        guard writer.style == .blocks else {
            let hasCaptions = pictures.contains { Figure($0.text)?.caption != nil }
            guard !hasCaptions else { return pictures.map { image($0, replacing: nil) }.joined(separator: "\n\n") }
            let row = pictures.map { writer.text(of: $0, replacing: nil) }.joined(separator: " ")
            return writer.paragraph(row, replacing: nil)
        }
        let blocks = pictures.map(imageInGallery).joined(separator: "\n\n")
        return BlockDelimiter("gallery", ["linkTo": .string("none")])
            .around(
                "<figure class=\"wp-block-gallery has-nested-images columns-default is-cropped\">\(blocks)</figure>")
    }

    /// A picture that the post had already keeps its id in the media library.
    private func imageInGallery(_ picture: Passage) -> String {
        let html = image(picture, replacing: nil)
        guard let known = Figure(writer.text(of: picture, replacing: nil))?.image, let address = known["src"],
            let id = known.classes.lazy.compactMap({ Int($0.trimmingPrefix("wp-image-")) }).first
        else { return html }
        return PictureReferences.replacing(
            in: html, format: .html, with: [address: .init(address: address, mediaID: id)])
    }

    /// A picture that is in no figure gets one when it is given a caption. A title that it had already stays a title.
    ///
    /// The figure is the one that WordPress makes of `[caption]`. That shortcode does nothing without the picture's
    /// width, which is not known here.
    private func classicImage(_ passage: Passage, replacing origin: Passage.Origin?) -> String {
        let text = writer.text(of: passage, replacing: origin)
        let oldTitle = HTMLSource(origin?.content ?? "").elements(named: "img").first?.startTag["title"]
        guard var figure = Figure(text), figure.image["title"] != oldTitle, let caption = figure.caption else {
            return writer.paragraph(text, replacing: origin)
        }
        guard origin?.isBlock != true else {
            return MediaWriter(writer: writer.with(.blocks)).image(passage, replacing: nil)
        }
        let alignments = ["alignleft", "aligncenter", "alignright", "alignnone"]
        let alignment = figure.image.classes.first(where: alignments.contains) ?? "alignnone"
        figure.image.classes.removeAll(where: alignments.contains)
        figure.image["title"] = nil
        return "<figure class=\"wp-caption \(alignment)\">\(figure.html)"
            + "<figcaption class=\"wp-caption-text\">\(caption)</figcaption></figure>"
    }

    /// Takes out what was true only of the picture that has been replaced.
    private func forgettingPicture(in html: String, whichWas old: Figure?) -> String {
        html.changingDelimiter { delimiter in
            for key in ["id", "width", "height", "aspectRatio", "scale"] { delimiter[key] = nil }
        }
        .changingTag("figure") { $0.classes.removeAll { $0 == "is-resized" } }
        .changingTag("img") { tag in
            // A border is an attribute of the block, which the picture must repeat.
            tag.classes = old?.image.classes.filter { !$0.hasPrefix("wp-image-") } ?? []
            let rules = old?.image["style"]?.split(separator: ";").filter { $0.hasPrefix("border") } ?? []
            tag["style"] = rules.isEmpty ? nil : rules.joined(separator: ";")
        }
    }

    func embed(_ address: String, replacing old: Passage?) -> String {
        guard let old, let origin = old.origin else {
            return writer.style == .blocks ? embedBlock(address) : address
        }
        let html = origin.around(address.escapedForHTML)
        guard origin.opening.containsBytes(of: "wp:embed") else { return html }
        let isSameSite = Self.host(of: address) == Self.host(of: old.text)
        return html.changingDelimiter { delimiter in
            delimiter["url"] = .string(address)
            guard !isSameSite else { return }
            delimiter["type"] = nil
            delimiter["providerNameSlug"] = nil
        }
        .changingTag("figure") { tag in
            guard !isSameSite else { return }
            tag.classes.removeAll { ["is-type-", "is-provider-", "wp-block-embed-"].contains(where: $0.hasPrefix) }
        }
    }

    private func embedBlock(_ address: String) -> String {
        var delimiter = BlockDelimiter("embed", ["url": .string(address)])
        var classes = "wp-block-embed"
        if let site = Self.videoSites[Self.host(of: address)] {
            delimiter["type"] = .string("video")
            delimiter["providerNameSlug"] = .string(site)
            delimiter["responsive"] = .bool(true)
            delimiter["className"] = .string(Self.videoClasses)
            classes += " is-type-video is-provider-\(site) wp-block-embed-\(site) \(Self.videoClasses)"
        }
        let wrapper = "<div class=\"wp-block-embed__wrapper\">\n\(address.escapedForHTML)\n</div>"
        return delimiter.around("<figure class=\"\(classes)\">\(wrapper)</figure>")
    }

    private static func host(of address: String) -> String {
        address.split(separator: "/").dropFirst().first?.lowercased() ?? ""
    }
}
