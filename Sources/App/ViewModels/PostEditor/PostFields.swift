import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The fields of a post's form that are more than text: categories and tags, which the site knows, and pictures.
@MainActor
final class PostFields {
    typealias Needs = HasTerms & HasMedia & HasDesktop

    private static let termFields: [FieldName] = [.categories, .tags]

    private unowned let form: FormViewModel
    private let session: EditingSession<PostContent>
    private let choices: Choices
    private let needs: any Needs
    private let pictures: PicturePicker
    /// Read when a field first needs them.
    private var terms: (account: AccountID, all: SiteTerms)?

    init(of form: FormViewModel, session: EditingSession<PostContent>, choices: Choices, needs: any Needs) {
        self.form = form
        self.session = session
        self.choices = choices
        self.needs = needs
        pictures = PicturePicker(host: form, choices: choices, needs: needs)
    }

    /// The post as the fields have it, with the body that was opened.
    func post() throws -> PostContent {
        var post = try session.content(from: form.values)
        let changed = session.changedTexts(in: form.values)
        if let line = changed[FieldName.categories.rawValue] {
            post.categories = known.names(in: line, for: .categories)
        }
        if let line = changed[FieldName.tags.rawValue] { post.tags = known.names(in: line, for: .tags) }
        if changed[FieldName.date.rawValue] != nil {
            // A draft whose date is taken away is dated when it is published.
            post.dateFloats = post.date == nil && session.opened.status == .draft
            if post.dateFloats { post.date = session.opened.date }
        }
        return post
    }

    /// Gives each field in which `post` differs from `old` its text.
    func show(_ post: PostContent, editedFrom old: PostContent) {
        let texts = session.texts(of: post)
        for name in post.differences(from: old) {
            if let text = texts[name.rawValue] { form.set(name.rawValue, to: .text(text)) }
        }
    }

    /// The post with its categories and tags spelt as the site has them; nil if the person wants no new one made.
    func agreedPost(for account: Account) async throws -> PostContent? {
        var old = session.opened
        if account.id != session.keeper.draft.account || session.keeper.draft.item == nil {
            old = PostContent()
        }
        guard try !post().differences(from: old).isDisjoint(with: Self.termFields) else { return try post() }
        try await readTerms(of: account)
        let post = try known.respelling(post(), editedFrom: old)
        guard let additions = known.additions(by: post, editedFrom: old), let site = account.site else { return post }
        let answer = await form.choose(
            title: "New on \(site)", message: "Create \(additions) on the site?",
            buttons: [Alert.Button("Create"), Alert.Button("Go back", role: .cancel)])
        guard answer.role == .cancel else { return post }
        form.focus((known.newCategories(in: post, editedFrom: old).isEmpty ? FieldName.tags : .categories).rawValue)
        return nil
    }

    // MARK: Completing and picking

    func focusMoved() {
        guard let field = focusedField, Self.termFields.contains(field),
            let account = try? session.destination(in: form.values), terms?.account != account.id
        else { return }
        form.run(isBrief: true) { [self] in try await readTerms(of: account) }
    }

    func completions(of text: String, at key: String) -> [Completion] {
        guard let field = FieldName(rawValue: key), !text.isEmpty else { return [] }
        guard field == .image else {
            return Self.termFields.contains(field) ? known.completions(of: text, for: field) : []
        }
        return pictures.completions(of: text)
    }

    var canPick: Bool { focusedField.map { $0 == .image || !known.names(for: $0).isEmpty } ?? false }

    /// Offers all that the focused field could hold.
    func pick() {
        guard let field = focusedField else { return }
        guard field != .image else {
            return askForAddress { [weak form] in form?.set(field.rawValue, to: .text($0.address)) }
        }
        let chosen = known.names(in: form.values.text(field.rawValue), for: field)
        let options = known.names(for: field).map { name in
            let isChosen = chosen.contains(name)
            return Choices.Option(title: name, detail: isChosen ? "✓" : "") { [weak form] in
                let names = isChosen ? chosen.filter { $0 != name } : chosen + [name]
                form?.set(field.rawValue, to: .text(NameList.line(of: names)))
            }
        }
        choices.offer(field == .tags ? "Tags" : "Categories", options: options)
    }

    /// Asks for a picture and then its description.
    func askForPicture(then use: @escaping @MainActor (PostPicture) -> Void) {
        askForAddress { [weak pictures] in pictures?.askForDescription(of: $0, then: use) }
    }

    private func askForAddress(then use: @escaping @MainActor (PostPicture) -> Void) {
        form.attempt { pictures.pick(for: try session.destination(in: form.values), then: use) }
    }

    private var known: SiteTerms { terms?.all ?? SiteTerms() }

    private var focusedField: FieldName? {
        if case .field(let key) = form.focused { FieldName(rawValue: key) } else { nil }
    }

    private func readTerms(of account: Account) async throws {
        terms = (account.id, try await needs.terms.terms(in: account).fetch())
    }
}
