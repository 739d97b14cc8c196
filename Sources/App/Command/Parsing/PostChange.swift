import FoundationEssentials
import PosternFiles
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices
import PosternSystem
import PosternText
import PosternWording

extension Option {
    /// What `posts add` and `posts edit` both take.
    static let ofPost: [Option] = [
        .title, .bodyFile, .encoding, .markup, .slug, .excerpt, .postTag, .category, .newCategory, .image, .sticky,
        .postPassword, .allowComments, .page,
    ]
    static let ofPostEdit: [Option] = ofPost + [.removePostTag, .removeCategory]

    static let page: Option = Option("page", "Make it a page")
    fileprivate static let markup: Option = Option(
        "format", "FORMAT", "The markup of the text", choices: TextFormat.allCases.map(\.rawValue))
    fileprivate static let slug: Option = Option("slug", "S", "The end of its address")
    fileprivate static let excerpt: Option = Option("excerpt", "T", "A summary for lists and feeds")
    fileprivate static let postTag: Option = Option("tag", "T", "Add a tag; may be repeated")
    fileprivate static let removePostTag: Option = Option("remove-tag", "T", "Take a tag off it")
    fileprivate static let category: Option = Option(
        "category", "C", "Add a category that the site has, as 'Food > Bread'")
    fileprivate static let newCategory: Option = Option(
        "new-category", "C", "Add a category, made if the site lacks it")
    fileprivate static let removeCategory: Option = Option("remove-category", "C", "Take it out of a category")
    fileprivate static let image: Option = Option("image", "FILE", "The featured image, or its address in the library")
    fileprivate static let sticky: Option = Option("sticky", "ANSWER", "Keep it on top", choices: ["yes", "no"])
    fileprivate static let postPassword: Option = Option("post-password", "P", "What visitors must type to read it")
    fileprivate static let allowComments: Option = Option("comments", "STATE", "Take comments", choices: ["on", "off"])
}

/// What the options of `posts add` and `posts edit` do to a post. An option wins over the file's front matter.
@MainActor
struct PostChange {
    let call: Invocation
    private let file: TextFile?

    private var arguments: Arguments { call.arguments }

    init(_ call: Invocation) throws {
        self.call = call
        file = try call.bodyFile()
    }

    /// Where the pictures that the text names are looked for.
    var pictureFolder: String {
        guard let path = file?.path, !path.hasPrefix("/dev/") else { return FileManager.default.currentDirectoryPath }
        return URL(filePath: path).absoluteURL.deletingLastPathComponent().path
    }

    /// - Parameter isNew: Whether a heading at the top of the file may serve as the title.
    func applied(to old: PostContent, in account: Account, isNew: Bool) throws -> PostContent {
        var post = try withText(old, isNew: isNew)
        post.title = arguments[.title] ?? post.title
        post.slug = arguments[.slug] ?? post.slug
        post.excerpt = arguments[.excerpt] ?? post.excerpt
        post.password = arguments[.postPassword] ?? post.password
        post.isSticky = arguments[.sticky].map { $0.lowercased() == "yes" } ?? post.isSticky
        post.allowsComments = arguments[.allowComments].map { $0.lowercased() == "on" } ?? post.allowsComments
        if arguments.has(.page) { post.type = .page }
        if let image = arguments[.image] { post.image = try address(ofImage: image) }
        if post.date != old.date { post.dateFloats = false }
        return try withTerms(post, editedFrom: old, in: account)
    }

    private func withText(_ old: PostContent, isNew: Bool) throws -> PostContent {
        let isNamedMarkdown = [".md", ".markdown"].contains { file?.path.lowercased().hasSuffix($0) == true }
        var post = old
        post.format = arguments.choice(.markup) ?? (isNamedMarkdown && old.format == .html ? .markdown : old.format)
        guard let file else { return post }
        post.body = try file.body()
        if let notice = file.notice { call.console.say(notice) }
        guard post.format == .markdown else { return post }

        let editable = EditableBody(old.body, format: old.format)
        // A rule at the top of a text that is handed back only looks like the start of front matter.
        let opening = editable.markdown.prefix(40)
        if opening.isEmpty || !post.body.hasPrefix(opening) { post = try withFrontMatter(post, of: file, isNew: isNew) }
        guard old.format == .html else { return post }
        try editable.check(post.body)
        let missing = editable.blocksMissing(from: post.body)
        if !missing.isEmpty {
            call.console.say("Left out, as the file has no line for it: \(missing.joined(separator: ", ")).")
        }
        post.body = editable.body(fromMarkdown: post.body)
        post.format = .html
        return post
    }

    /// A file never changes whether a post is public. That takes `posts publish` or `posts unpublish`.
    private func withFrontMatter(_ post: PostContent, of file: TextFile, isNew: Bool) throws -> PostContent {
        let dates = try call.dates
        var read = try PostFile(reading: file, options: ImportOptions(now: dates.now, zone: dates.zone))
        if isNew, !arguments.has(.title) { read.takeTitleFromHeading() }
        guard read.hasFrontMatter || read.fields.contains(.title) else { return post }
        for invalid in read.invalidValues {
            call.console.say("\(file.path), line \(invalid.line): \(invalid.problem). It is not used.")
        }
        return read.applied(to: post).taking([.status, .format], from: post)
    }

    private func withTerms(_ edited: PostContent, editedFrom old: PostContent, in account: Account) throws
        -> PostContent
    {
        var post = edited
        for name in arguments.all(.removeCategory) {
            let matches = CategoryPath.matches(of: name, among: post.categories)
            guard matches.count < 2 else { throw AmbiguousCategory(name: name, choices: matches) }
            guard let match = matches.first else { throw Failure("The post is not in the category “\(name)”.") }
            post.categories.removeAll { $0 == match }
        }
        let removedTags = arguments.all(.removePostTag).map { $0.lowercased() }
        post.tags.removeAll { removedTags.contains($0.lowercased()) }
        let meant = names(of: .newCategory)
        for name in names(of: .category) + meant where !post.categories.contains(name) { post.categories.append(name) }
        for name in names(of: .postTag) where !post.tags.contains(name) { post.tags.append(name) }
        guard post.categories != old.categories || post.tags != old.tags else { return post }

        let terms = try call.services.terms.terms(in: account).readNow()
        let site = account.site ?? account.name
        if let name = terms.newCategories(in: post, editedFrom: old).first(where: { !meant.contains($0) }) {
            let similar = terms.categories.filter { $0.lowercased().contains(name.lowercased().prefix(3)) }
            throw Failure(
                "\(site) had no category “\(name)” at the last sync.\(name.suggestion(among: similar)) "
                    + "To make it, give it with --new-category.")
        }
        let newTags = terms.newTags(in: post, editedFrom: old)
        if !newTags.isEmpty { call.console.say("New to the tags of \(site): \(NameList.line(of: newTags)).") }
        return post
    }

    private func names(of option: Option) -> [String] {
        arguments.all(option).map(\.oneLine.trimmed).filter { !$0.isEmpty }
    }

    /// A path on the command line starts from the present folder, and not from that of the text.
    private func address(ofImage value: String) throws -> String? {
        guard !value.isEmpty, value != "none" else { return nil }
        guard case .file(let path) = PictureLocation(address: value), !path.hasPrefix("/") else { return value }
        return try call.services.desktop.files.absolutePath(of: path)
    }
}
