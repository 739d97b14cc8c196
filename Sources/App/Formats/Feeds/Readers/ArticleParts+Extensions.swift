import FoundationEssentials
import PosternModel

extension ArticleParts {
    /// Fills in what RSS or Atom left out, from Dublin Core, iTunes and Media RSS.
    mutating func addExtensions(from fields: FeedFields) {
        let media = [fields] + fields.all(.media, "group").map(\.fields)
        title = title ?? fields[.dc, "title"]?.line ?? fields[.itunes, "title"]?.line
        title = title ?? media.lazy.compactMap { $0[.media, "title"]?.line }.first
        date =
            date
            ?? ["date", "issued", "created", "modified"].lazy.compactMap { FeedDate.read(fields[.dc, $0]?.text) }.first
        if authors.isEmpty { authors = fields.creators }
        tags += fields.all(.dc, "subject").compactMap(\.line)
        if summary == nil, content == nil {
            let descriptions =
                [fields[.dc, "description"], fields[.itunes, "summary"]] + media.map { $0[.media, "description"] }
                + [fields[.itunes, "subtitle"]]
            summary =
                descriptions.lazy.compactMap { $0.flatMap { ArticleText(possibleHTML: $0.html, base: $0.base) } }.first
        }
        for content in fields.all(.media, "content") { addMedia(content) }
        for group in media.dropFirst() {
            // A group holds one work in several sizes or formats.
            let versions = group.all(.media, "content")
            if let chosen = versions.first(where: { $0["isDefault"] == "true" }) ?? versions.first { addMedia(chosen) }
        }
        if pictures.isEmpty,
            let cover = media.lazy.compactMap({ $0[.media, "thumbnail"] }).first ?? fields[.itunes, "image"]
        {
            pictures = [Enclosure(address: cover["url"] ?? cover["href"], type: "image/*", base: cover.base)].compactMap
            { $0 }
        }
    }

    private mutating func addMedia(_ content: FeedElement) {
        // YouTube still names its Flash player here. Today's players take the address of the video's page.
        if content["type"] == "application/x-shockwave-flash", let link {
            return enclosures.append(Enclosure(url: link, type: "video/*"))
        }
        guard let enclosure = Enclosure(address: content["url"], type: content.mediaType, base: content.base) else {
            return
        }
        // WordPress.com attaches the author's portrait to every post.
        guard !enclosure.url.holds("gravatar.com/avatar/") else { return }
        if enclosure.hasImageType { pictures.append(enclosure) } else { enclosures.append(enclosure) }
    }
}

extension FeedElement {
    /// The type of a `media:content`. Many give only its kind, or nothing but the name of a picture's file.
    fileprivate var mediaType: String? {
        if let type = self["type"] { return type }
        if let kind = self["medium"], ["image", "audio", "video"].contains(kind) { return "\(kind)/*" }
        let path = self["url"]?.lowercased().prefix { $0 != "?" } ?? ""
        return [".jpg", ".jpeg", ".png", ".gif", ".webp", ".avif"].contains(where: path.hasSuffix) ? "image/*" : nil
    }
}

extension FeedFields {
    /// The authors that Dublin Core or iTunes names.
    var creators: [String] {
        let names = all(.dc, "creator").compactMap(\.line)
        return names.isEmpty ? all(.itunes, "author").compactMap(\.line) : names
    }
}
