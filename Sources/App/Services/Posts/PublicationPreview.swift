import PosternMarkup
import PosternModel
import PosternStore

/// What a site's visitors will see once a post has been saved or published.
public struct PublicationPreview: Sendable {
    public let site: String
    public let post: PostContent
    /// The fields that the site keeps. Visitors see no others.
    public let fields: Set<FieldName>
    /// Whether it will be open to visitors, now or at its date.
    public let isLive: Bool
    /// What is open to them so far; nil if nothing is.
    public let liveCopy: PostContent?
    /// Its address, or as much as can be told before the site has chosen one. Nil if nothing can.
    public let address: String?
    /// What the site lacks, and will gain.
    public let newCategories: [String]
    public let newTags: [String]
    public let pictures: [PostPicture]
    /// Those that visitors cannot see already.
    public let brokenLinks: BrokenLinks
    /// The paths that it names and that could not be copied in.
    let missingPictures: [String]

    /// - Parameter stored: The post as it is saved, if it is.
    init(of post: PostContent, replacing stored: Post?, in account: Account, site: String, reader: Reader) throws {
        let entry = try stored.map { try reader.outbox.entry(of: reader.items.stored(PostContent.self, $0.id)) }
        let serverCopy = entry?.isOnServer == true ? entry?.base : nil
        let home = try stored.map { try reader.accounts.account($0.account) } ?? account
        let terms = try SiteTerms(of: account, reader: reader)
        self.site = site
        self.post = post
        fields = account.capabilities[.post]?.fields ?? []
        isLive = account.isLive(post.status)
        // A post that waits to be published is as good as live.
        let liveCopy = [serverCopy, stored?.content].compactMap { $0 }.first { home.isLive($0.status) }
        self.liveCopy = liveCopy
        brokenLinks = BrokenLinks(in: [post], except: liveCopy?.links.map(\.address) ?? [])
        newCategories = terms.newCategories(in: post, editedFrom: serverCopy ?? PostContent())
        newTags = terms.newTags(in: post, editedFrom: serverCopy ?? PostContent())
        pictures = post.pictures
        missingPictures = account.capabilities.hasMediaLibrary ? post.missingPictures(beyond: entry?.base) : []
        if let serverCopy, serverCopy.status == .published, serverCopy.slug == post.slug {
            address = serverCopy.link
        } else {
            address = try Self.likelyAddress(of: post, in: account, reader: reader)
        }
    }

    /// Goes by the address of another post, since only a site's administrator is told how they are made.
    private static func likelyAddress(of post: PostContent, in account: Account, reader: Reader) throws -> String? {
        guard account.capabilities[.post]?.fields.contains(.slug) == true, let server = account.connection?.server
        else { return post.link }
        let root = server.hasSuffix("/") ? server : server + "/"
        let words = Folding.folded(post.slug ?? post.title).filter { !"'’".contains($0) }
            .split { !$0.isLetter && !$0.isNumber && $0 != "_" }
        let slug = words.joined(separator: "-")
        guard let sample = try reader.permalinks.newest(of: post.type, in: account.id) else {
            return slug.isEmpty ? post.link : "\(root)…/\(slug)"
        }
        let link = sample.link.percentDecoded
        guard !slug.isEmpty, let place = link.ranges(of: "/\(sample.slug)").last, !link.contains("?") else {
            return post.link
        }
        let isAtRoot = link[...place.lowerBound] == root
        return root + (isAtRoot ? "" : "…/") + slug + link[place.upperBound...]
    }
}
