import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The form in which a post is written. What is typed is kept as a draft until it is saved.
public final class PostEditorViewModel: FormViewModel, Routing {
    public typealias Needs = HasWorkspace & HasDrafts & HasPosts & HasTerms & HasMedia & HasClock & HasDesktop
        & HasTerminalLender & HasNotices & HasKeyMap

    public enum Route: Equatable {
        /// The post has been saved, and the person may be writing on.
        case saved(ItemID)
        case finished
        case preview(PostContent)
        case choice(Choice)
    }

    public static let accountKey: String = EditingSession<PostContent>.accountKey
    /// The fields that are on the page with the text.
    public static let keysBesideText: Set<String> = [accountKey, FieldName.title.rawValue, FieldName.body.rawValue]

    public let routes: Routes<Route> = Routes()
    public let sidePreview: SidePreview
    public private(set) lazy var choices: Choices = Choices { [routes] in routes.send(.choice($0)) }
    /// Whether the page of the other fields is in front, as it is while one of them has the focus.
    public private(set) lazy var showsFields: Observable<Bool> = $focused.map {
        !Self.keysBesideText.map(FormFocus.field).contains($0)
    }

    private let session: EditingSession<PostContent>
    private let text: PostText
    private let needs: any Needs
    private lazy var fields: PostFields = PostFields(of: self, session: session, choices: choices, needs: needs)
    private lazy var whole: WholePostEditing = WholePostEditing(
        on: self, text: text, fields: fields, session: session, needs: needs)
    private var staysAfterSaving: Bool = false
    /// Set while the fields are given what has just been saved, which is nothing to keep.
    private var isReloading: Bool = false

    public convenience init(_ request: EditorRequest, needs: any Needs) throws {
        let layout = EditorForm.post(keyMap: needs.keyMap)
        let session = try EditingSession(
            request.draft, form: layout, apart: .body, items: needs.posts.items, needs: needs)
        self.init(request, session: session, leftOutside: try session.keeper.textLeftOutside(), needs: needs)
    }

    /// Swift 6.3's optimiser crashes when this and the initialiser that throws are one.
    private init(
        _ request: EditorRequest, session: EditingSession<PostContent>, leftOutside: OutsideText?, needs: any Needs
    ) {
        let texts = session.initialTexts
        let format = texts[FieldName.format.rawValue].flatMap(TextFormat.init) ?? session.opened.format
        let text = PostText(session.opened.body, format: format, draft: request.draft.values)
        self.session = session
        self.needs = needs
        self.text = text
        sidePreview = SidePreview(of: text)
        super.init(
            form: session.form, values: FormValues(texts.mapValues(FormValue.text)),
            documents: [FieldName.body.rawValue: text.document])

        text.beKept(by: session.keeper)
        onSubmit = { [weak self] _ in try await self?.save() }
        completer = { [fields] in fields.completions(of: $1, at: $0) }
        session.keeper.onFailure = { [weak self] in self?.present($0, title: "What you type is not being kept") }
        $values.observeChanges { [weak self] _ in self?.valuesChanged() }.store(in: subscriptions)
        $focused.observeChanges { [fields] _ in fields.focusMoved() }.store(in: subscriptions)
        needs.workspace.scope.observeChanges { [weak self] _ in self?.leaveIfLoggedOut() }.store(in: subscriptions)
        if let leftOutside { whole.recover(leftOutside) }
        if request.startsOutside { editOutsidePressed() }
    }

    // MARK: Outputs

    public var document: TextDocument { text.document }

    /// Where the post goes and as what, for the title bar.
    public var summary: Observable<String> {
        $values.combine(text.$shownFormat) { [session] values, format in
            let markup = [TextFormat.html: "HTML", .text: "plain text"][format]
            let account = try? session.destination(in: values).name
            return [values.text(FieldName.status.rawValue), markup, account].compactMap { $0 }.joined(separator: " · ")
        }
    }

    /// Empty for HTML, whose tags would count.
    public var wordCount: Observable<String> {
        document.$wordCount.combine(text.$shownFormat) { $1 == .html ? "" : $0.counting("word") }
    }

    public var hasRawText: Bool { text.format == .html }
    public var showsRawText: Bool { hasRawText && text.shownFormat == .html }
    public var canPickValue: Bool { fields.canPick }
    public override var isEdited: Bool { !session.changedTexts(in: values).isEmpty || text.isEdited }
    public override var submitsBriefly: Bool { true }

    // MARK: Inputs

    /// Going up stops at the top of the page, so that a held key does not run on through the other fields.
    public override func moveFocus(by distance: Int) {
        if distance > 0 || focused != form.fields.first.map({ .field($0.key) }) { super.moveFocus(by: distance) }
    }

    public func focusText() { focus(FieldName.body.rawValue) }

    public func pickValuePressed() { fields.pick() }

    public func insertPicturePressed() {
        guard text.shownFormat != .text else {
            return showStatus("Plain text has no pictures. Change the format first.")
        }
        fields.askForPicture { [weak self] picture in
            guard let self, let written = picture.written(in: text.shownFormat) else { return }
            document.insertParagraph(written)
            focusText()
        }
    }

    public func rawTextPressed() {
        attempt(failureTitle: "Could not make HTML of it") {
            try text.check()
            text.changeView(keptBy: session.keeper) { $0.show(asMarkdown: $0.shownFormat == .html) }
            if isEdited { keepDraft() }
        }
    }

    public func previewPressed() {
        attempt(failureTitle: "Could not show the preview") {
            var post = try fields.post()
            post.body = text.body
            routes.send(.preview(post))
        }
    }

    public func editOutsidePressed() {
        keepDraft()
        run(failureTitle: "Could not use your editor") { [self] in
            try await whole.editOutside()
            keepDraft()
            focusText()
            leaveIfLoggedOut()
        }
    }

    public func saveAndStayPressed() {
        guard activity == nil else { return }
        staysAfterSaving = submit() != nil
    }

    /// The person has chosen to leave without saving.
    public func discardChosen() {
        // Nobody waits for this: a draft that cannot be removed is only offered again.
        session.keeper.discard()
    }

    public override func close() {
        let isEdited = isEdited
        super.close()
        session.close(isEdited: isEdited)
    }

    // MARK: Keeping and saving

    private func valuesChanged() {
        guard !isReloading else { return }
        if let format = TextFormat(rawValue: values.text(FieldName.format.rawValue)), format != text.format {
            text.changeView(keptBy: session.keeper) { $0.relabel(as: format) }
        }
        keepDraft()
    }

    private func keepDraft() { session.keeper.keep(session.changedTexts(in: values).merging(text.draftValues) { $1 }) }

    private func leaveIfLoggedOut() {
        guard session.isLoggedOut else { return }
        routes.send(.finished)
        session.explainLogout()
    }

    private func save() async throws {
        let stays = staysAfterSaving
        staysAfterSaving = false
        try whole.takeTypedFrontMatter()
        try text.check()
        let destination = try session.destination(in: values)
        let sent = (values: values, edit: document.lastEdit, body: text.body)
        guard var post = try await fields.agreedPost(for: destination) else { return }
        post.body = sent.body

        let prepared = try await needs.posts.edits.prepareEdit(
            post, of: session.keeper.draft, from: session.home(), to: destination,
            picturesIn: needs.desktop.files.workingFolder)
        guard await confirm(prepared.preview, dates: session.dates) else { return }
        let saved = try await session.save(prepared.edit)
        let warning = prepared.pictureNote.map { Alert(title: "Saved, but a picture is missing", message: $0) }
        routes.send(.saved(saved.id))
        guard stays, let item = try await needs.posts.items.item(saved.id, in: [destination.id]).fetch() else {
            routes.send(.finished)
            if let warning { needs.notices.post(warning) }
            return needs.notices.post(status: saved.remark)
        }
        // What was typed during a slow save is an edit of what was sent, and the next save merges it as one.
        let isUntouched = values == sent.values && document.lastEdit == sent.edit
        reopen(isUntouched ? item : item.with(post), sentBody: sent.body, in: destination, reloading: isUntouched)
        if let warning { present(warning) }
        showStatus(saved.remark)
    }

    private func reopen(_ item: Post, sentBody: String, in account: Account, reloading: Bool) {
        session.reopen(item, in: account)
        text.didSave(sentBody, as: item.content)
        text.beKept(by: session.keeper)
        title = session.layout.editTitle
        guard reloading else { return keepDraft() }
        isReloading = true
        for (key, value) in session.originalTexts { set(key, to: .text(value)) }
        isReloading = false
    }
}
