import FoundationEssentials
import PosternModel
import PosternText

/// Writes a post as the text that `PostFile` reads. The body is written as it is given.
public struct PostFileWriter: Sendable {
    private typealias Member = FrontMatterValue.Member

    private let zone: Zone

    /// - Parameter zone: Whose clock the date is written on.
    public init(zone: Zone) {
        self.zone = zone
    }

    /// For a person to change: each of `fields` is there even if it is empty, so that they can see what there is.
    public func text(forEditing post: PostContent, fields: Set<FieldName>) -> String {
        let shown = values(of: post).filter { fields.contains($0.field) }.map(\.member)
        return text(shown + KeptKeys(post.frontMatter).unreserved, body: post.body)
    }

    /// Whether everyone may read the post, now or from its date on.
    public static func isPublic(_ post: PostContent) -> Bool {
        let isOpen = post.status == .published || (post.status == .scheduled && post.date != nil)
        return isOpen && post.password?.isEmpty != false
    }

    /// For Hugo. Whatever is not for everyone to read is marked as a draft, which Hugo leaves out.
    public func text(forExporting item: Post) -> String {
        let post = item.content
        let isPublic = Self.isPublic(post)
        var said = post.differences(from: PostContent()).union([.title]).subtracting([.status])
        // Where `draft` says it all, changing that one key is enough to publish.
        if post.status != (isPublic ? .published : .draft) { said.insert(.status) }

        var members = values(of: post).filter { said.contains($0.field) }.map { field, member in
            field == .excerpt ? Member(PostKeys.Key.summary.rawValue, member.value) : member
        }
        members.append(Member(PostKeys.Key.draft.rawValue, FrontMatterValue(!isPublic)))
        members.append(Member(PostKeys.Key.postern.rawValue, origin(of: item)))
        // Hugo would go by another date of publishing, and show a scheduled post too soon.
        let taken = Set(
            members.map(\.key) + (post.status == .scheduled ? ["publishdate", "pubdate", "published"] : []))
        members += KeptKeys(post.frontMatter).members.filter { !taken.contains($0.key.lowercased()) }
        return text(members, body: post.body)
    }

    private func text(_ members: [Member], body: String) -> String {
        "---\n" + YAMLWriter.text(of: members) + "---\n\n" + body
    }

    private func values(of post: PostContent) -> [(field: FieldName, member: Member)] {
        let values: [(FieldName, PostKeys.Key, FrontMatterValue)] = [
            (.title, .title, .text(post.title)),
            (.status, .status, .text(post.status.rawValue)),
            (.date, .date, post.date.map { .bare(written($0)) } ?? .null),
            (.author, .author, .text(post.author ?? "")),
            (.categories, .categories, .list(post.categories.map(FrontMatterValue.text))),
            (.tags, .tags, .list(post.tags.map(FrontMatterValue.text))),
            (.slug, .slug, .text(post.slug ?? "")),
            (.excerpt, .excerpt, .text(post.excerpt)),
            (.image, .image, .text(post.image ?? "")),
            (.type, .type, .text(post.type.rawValue)),
            (.sticky, .sticky, FrontMatterValue(post.isSticky)),
            (.allowsComments, .comments, FrontMatterValue(post.allowsComments)),
            (.password, .password, .text(post.password ?? "")),
        ]
        return values.map { field, key, value in (field, Member(key.rawValue, value)) }
    }

    private func origin(of item: Post) -> FrontMatterValue {
        var members = [Member("uuid", .text(item.uuid)), Member("modified", .text(item.modified.iso))]
        if item.content.dateFloats { members.append(Member("dateFloats", FrontMatterValue(true))) }
        if let link = item.content.link { members.append(Member("link", .text(link))) }
        if item.content.format != .markdown { members.append(Member("format", .text(item.content.format.rawValue))) }
        return .table(members)
    }

    /// With the zone's offset, as `2027-03-01T10:00:00+01:00`.
    private func written(_ date: Date) -> String {
        let offset = zone.offset(date)
        guard offset != 0, offset.isMultiple(of: 60) else { return date.iso }
        let distance = WallTime(Date(timeIntervalSince1970: Double(abs(offset)))).clock
        return "\(zone.wallTime(at: date))\(offset < 0 ? "-" : "+")\(distance)"
    }
}
