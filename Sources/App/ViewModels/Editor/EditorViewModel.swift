import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Where the editor goes when it is done.
public enum EditorRoute: Equatable {
    case saved(ItemID)
    /// The account was logged out elsewhere, so its text must not stay in sight.
    case loggedOut
}

/// The form in which a to-do or a reply is written. What is typed is kept as a draft until it is saved.
public final class EditorViewModel<Content: ItemContent>: FormViewModel, Routing {
    public typealias Needs = HasWorkspace & HasDrafts & HasComments & HasClock & HasTerminalLender & HasNotices

    public let routes: Routes<EditorRoute> = Routes()
    /// The comment that a reply answers; empty if there is none.
    @Observed public private(set) var answered: [Paragraph] = []

    private let layout: EditorForm<Content>
    private let items: ItemService<Content>
    private let needs: any Needs
    private let session: EditingSession<Content>

    public init(
        _ request: EditorRequest, form layout: EditorForm<Content>, items: ItemService<Content>, needs: any Needs
    ) throws {
        self.layout = layout
        self.items = items
        self.needs = needs
        session = try EditingSession(request.draft, form: layout, items: items, needs: needs)
        var texts = session.initialTexts
        let key = layout.textField.rawValue
        if let left = try session.keeper.textLeftOutside() { texts[key] = left.text(replacing: texts[key] ?? "") }
        super.init(form: session.form, values: FormValues(texts.mapValues(FormValue.text)))

        onSubmit = { [weak self] _ in try await self?.save() }
        session.keeper.onFailure = { [weak self] in self?.present($0, title: "What you type is not being kept") }
        $values.observeChanges { [weak self] _ in self?.keepDraft() }.store(in: subscriptions)
        needs.workspace.scope.observeChanges { [weak self] _ in self?.leaveIfLoggedOut() }.store(in: subscriptions)
        if let reply = layout.reply(session.opened) { showContext(of: reply, in: try session.destination(in: values)) }
        if request.startsOutside { editOutsidePressed() }
    }

    public override var isEdited: Bool { !session.changedTexts(in: values).isEmpty }
    public override var submitsBriefly: Bool { true }

    /// The key of the long text.
    public var textKey: String { layout.textField.rawValue }
    public var highlighter: (any Highlighter)? { format.highlighter }
    public var datePicker: DateFieldPicker { DateFieldPicker(form: self, clock: needs.clock) }

    public func editOutsidePressed() {
        keepDraft()
        run(failureTitle: "Could not use your editor") { [self] in
            let text = OutsideText(values.text(textKey), format: format)
            set(textKey, to: .text(try await editOutside(text, keeper: session.keeper, needs: needs)))
            keepDraft()
            focus(textKey)
            leaveIfLoggedOut()
        }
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

    private var format: TextFormat { layout.reply(session.opened)?.format ?? .text }

    private func keepDraft() { session.keeper.keep(session.changedTexts(in: values)) }

    private func leaveIfLoggedOut() {
        guard session.isLoggedOut else { return }
        routes.send(.loggedOut)
        session.explainLogout()
    }

    private func save() async throws {
        let edit = try await items.prepareEdit(
            session.content(from: values), of: session.keeper.draft, from: session.home(),
            to: session.destination(in: values)
        ).fetch()
        guard await confirm("Save", edit.content.label.quoted, on: edit.site) else { return }
        let saved = try await session.save(edit)
        routes.send(.saved(saved.id))
        needs.notices.post(status: saved.remark)
    }

    /// Shows what a reply answers, and says who it is from.
    private func showContext(of reply: CommentContent, in account: Account) {
        observe(needs.comments.context(of: reply, in: account.id)) { [weak self] context in
            self?.note = Paragraph.byline([context.post.map { "On \($0.title.quoted)" }, "as \(account.name)"])
            self?.answered = context.parent?.content.asQuotation ?? []
        }.store(in: subscriptions)
    }
}
