import PosternModel

extension PostContent {
    /// The featured image, those that the body shows, and those that it links to. Each address comes once, with the
    /// first description it has.
    public var pictures: [PostPicture] {
        let inBody = PictureReferences.pictures(in: body, format: format)
        let descriptions = Dictionary(inBody.map { ($0.address, $0.description) }) { $0.isEmpty ? $1 : $0 }
        var seen: Set<String> = []
        let linked = pictureLinks.filter(\.leadsToPicture).map(\.address)
        return ((image.map { [$0] } ?? []) + inBody.map(\.address) + linked).filter { seen.insert($0).inserted }
            .map { PostPicture(address: $0, description: descriptions[$0] ?? "") }
    }

    public var links: [PostLink] { LinkReferences.links(in: body, format: format).map(PostLink.init) }

    /// The links whose names are those of pictures.
    public var pictureLinks: [PostLink] {
        // Most bodies name no picture, and need not be parsed.
        let mayHaveAny = body.utf8.split(separator: UInt8(ascii: ".")).contains { part in
            PostLink.pictureExtensions.contains { part.lazy.map { $0 | 0x20 }.starts(with: $0.utf8) }
        }
        return mayHaveAny ? links.filter(\.hasPictureName) : []
    }

    /// The addresses that would be those of pictures in any format, since an edit may change the format.
    public var possiblePictureAddresses: Set<String> {
        let inBody = TextFormat.allCases.flatMap { PictureReferences.pictures(in: body, format: $0) }
        let linked = TextFormat.allCases.flatMap { LinkReferences.links(in: body, format: $0) }
        return Set(inBody.map(\.address) + linked + (image.map { [$0] } ?? []))
    }

    /// - Parameter addresses: The new address for each old one.
    public func replacingPictures(_ addresses: [String: String]) -> PostContent {
        replacing(addresses.mapValues { PictureReferences.Replacement(address: $0) })
    }

    /// - Parameter items: What takes the place of each address.
    public func replacingPictures(with items: [String: MediaItem]) -> PostContent {
        replacing(items.mapValues(PictureReferences.Replacement.init))
    }

    private func replacing(_ replacements: [String: PictureReferences.Replacement]) -> PostContent {
        var post = self
        post.body = PictureReferences.replacing(in: body, format: format, with: replacements)
        post.body = LinkReferences.replacing(in: post.body, format: format, with: replacements.mapValues(\.address))
        post.image = image.map { replacements[$0]?.address ?? $0 }
        return post
    }
}

extension [PostPicture] {
    /// Those that only this computer can show, and that none of the server's copies of the post names.
    public func local(beyond serverCopies: [PostContent]) -> [PostPicture] {
        let local = filter { $0.location != .web }
        let named = local.isEmpty ? [] : Set(serverCopies.flatMap { $0.pictures.map(\.address) })
        return local.filter { !named.contains($0.address) }
    }
}

extension String {
    /// This HTML with the id of each of these pictures noted as WordPress notes it.
    public func withMediaIDs(of items: [MediaItem]) -> String {
        let replacements = Dictionary(items.map { ($0.address, PictureReferences.Replacement($0)) }) { $1 }
        return PictureReferences.replacing(in: self, format: .html, with: replacements)
    }

    /// This HTML with the ids that other HTML gives the same pictures, where it has none of its own.
    public func withMediaIDs(like other: String) -> String {
        let own = Set(libraryPictures.map(\.address))
        return withMediaIDs(of: other.libraryPictures.filter { !own.contains($0.address) })
    }

    private var libraryPictures: [MediaItem] {
        let prefix = "wp-image-"
        return HTMLSource(self).elements(named: "img").map(\.startTag).compactMap { tag in
            guard let address = tag["src"], let name = tag.classes.first(where: { $0.hasPrefix(prefix) }) else {
                return nil
            }
            return MediaItem(id: String(name.dropFirst(prefix.count)), address: address)
        }
    }
}

extension PictureReferences.Replacement {
    fileprivate init(_ item: MediaItem) {
        self.init(address: item.address, mediaID: Int(item.id))
    }
}
