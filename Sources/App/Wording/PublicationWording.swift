import FoundationEssentials
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices

/// The question before a change that a site's visitors will see: what will go live, or what will be different.
public struct PublicationWording: Sendable {
    /// The lines of a difference that are shown.
    private static let lineLimit: Int = 200
    /// The fields whose changes are listed, apart from the text.
    private static let comparedFields: [FieldName] = [
        .title, .slug, .date, .categories, .tags, .excerpt, .sticky, .password, .allowsComments, .image,
    ]

    private let preview: PublicationPreview
    private let dates: DateWording

    public init(_ preview: PublicationPreview, dates: DateWording) {
        self.preview = preview
        self.dates = dates
    }

    /// What the button says.
    public var verb: String {
        guard preview.isLive else { return preview.liveCopy == nil ? "Save" : "Unpublish" }
        let old = preview.liveCopy
        if post.status == .scheduled, old?.status != .scheduled || old?.date != post.date { return "Schedule" }
        return post.status == .published && old?.status != .published ? "Publish" : "Save"
    }

    public var title: String { "\(verb) on \(preview.site)" }

    public var message: String {
        let details = preview.isLive ? preview.liveCopy.map(changes) ?? summary : []
        let warning = preview.isLive ? preview.brokenLinks.warning.map { ["", $0] } ?? [] : []
        return ([question] + warning + (details.isEmpty ? [] : [""]) + details).joined(separator: "\n")
    }

    private var post: PostContent { preview.post }

    private var question: String {
        let subject = post.title.quoted
        let visitors = "Visitors to \(preview.site)"
        if let old = preview.liveCopy, !preview.isLive {
            guard old.status != .scheduled else { return "Unpublish \(subject)? It will not appear at its date." }
            let place = old.link.map { " at \($0)" } ?? ""
            return "Unpublish \(subject)? It goes offline: \(visitors.lowercased()) will no longer find it\(place)."
        }
        if verb == "Schedule", let date = post.date {
            return "Schedule \(subject) for \(dates.full(date))? \(visitors) will see it then."
        }
        return "\(verb) \(subject)? \(visitors) will see \(verb == "Publish" ? "it" : "the change")."
    }

    private var summary: [String] {
        let isNow = post.date.map { abs($0.timeIntervalSince(dates.now)) < 60 } ?? true
        let lines: [(field: FieldName, label: String, text: String?)] = [
            (.link, "Address", preview.address),
            (.date, "Date", isNow ? "now" : post.date.map(dates.full)),
            (
                .categories, "Categories",
                post.type == .page ? nil : names(post.categories, new: preview.newCategories) ?? "none"
            ),
            (.tags, "Tags", names(post.tags, new: preview.newTags)),
            (.body, "Pictures", pictures),
            (.password, "Password", post.password == nil ? nil : "needed to read it"),
            (.sticky, "Sticky", post.isSticky ? "stays at the top of the front page" : nil),
            (.allowsComments, "Comments", post.allowsComments ? nil : "off"),
        ]
        return lines.filter { preview.fields.contains($0.field) }.compactMap { line in
            line.text.map { "• \(line.label): \($0)" }
        }
    }

    private var pictures: String? {
        let names = preview.pictures.map { picture in
            let name = picture.address.split(separator: "/").last?.percentDecoded.prefix(40) ?? ""
            let notes = [
                picture.address == post.image ? "featured" : nil, picture.location == .web ? nil : "to upload",
            ].compactMap { $0 }
            return name + (notes.isEmpty ? "" : " (\(notes.joined(separator: ", ")))")
        }
        return names.isEmpty ? nil : names.joined(separator: ", ")
    }

    private func names(_ names: [String], new: [String]) -> String? {
        guard !names.isEmpty else { return nil }
        return names.map { NameList.line(of: [$0]) + (new.contains($0) ? " (new)" : "") }.joined(separator: ", ")
    }

    private func changes(from old: PostContent) -> [String] {
        let changed = post.differences(from: old).intersection(preview.fields)
        var lines = preview.address.map { ["• Address: \($0)"] } ?? []
        for name in Self.comparedFields where changed.contains(name) {
            let label = PostContent.field(name)?.label ?? name.rawValue
            lines.append("• \(label): \(text(of: name, in: old)) → \(text(of: name, in: post))")
        }
        guard !changed.isDisjoint(with: [.body, .format]) else { return lines }
        let difference = DiffLayout.paragraphs(from: old.readableSource, to: post.readableSource).map(\.plainText)
        let hidden = difference.count - Self.lineLimit
        return lines + [""] + difference.prefix(Self.lineLimit)
            + (hidden > 0 ? ["… \(hidden.counting("more line"))"] : [])
    }

    private func text(of name: FieldName, in version: PostContent) -> String {
        let text: String? =
            switch name {
            case .categories: names(version.categories, new: preview.newCategories)
            case .tags: names(version.tags, new: preview.newTags)
            case .password: version.password.map { String(repeating: "•", count: $0.count) }
            default: FieldWording.texts(of: version, keys: [name.rawValue], dates: dates)[name.rawValue]
            }
        return text.flatMap { $0.isEmpty ? nil : $0 } ?? "none"
    }
}

extension PostContent {
    fileprivate var readableSource: String { EditableBody(body, format: format).markdown }
}
