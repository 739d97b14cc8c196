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

/// The form in which a post, a to-do or a reply is written. What is typed is kept as a draft until it is saved.
public final class EditorViewModel<Content: ItemContent>: FormViewModel, Routing {
    public typealias Needs = HasWorkspace & HasDrafts & HasComments & HasClock & HasTerminalLender & HasNotices

    private static var accountKey: String { "account" }

    public let routes: Routes<EditorRoute> = Routes()

    private let layout: EditorForm<Content>
    private let items: ItemService<Content>
    private let needs: any Needs
    private let keeper: DraftKeeper
    /// The fields as the item had them. Only those that are typed over are changed, so no detail is lost in wording.
    private let originalTexts: [String: String]

    public init(
        _ request: EditorRequest, form layout: EditorForm<Content>, items: ItemService<Content>, needs: any Needs
    )
        throws
    {
        let draft = request.draft
        let account = try needs.workspace.state.requireAccount(draft.account)
        let dates = DateWording(clock: needs.clock)
        var fields = layout.fields(in: account, dates: dates)
        var texts = FieldWording.texts(of: draft.opened(as: Content.self), keys: fields.map(\.key), dates: dates)
        if layout.offersAccounts {
            let takers = needs.workspace.state.loggedInAccounts.takingNewItems
            let offered = needs.workspace.state.loggedInAccounts.filter {
                (takers.contains($0) && $0.accepts(Content.kind)) || $0.id == account.id
            }
            fields.insert(Field(Self.accountKey, label: "Account", kind: .choice(offered.map(\.name))), at: 0)
            texts[Self.accountKey] = account.name
        }

        self.layout = layout
        self.items = items
        self.needs = needs
        originalTexts = texts
        keeper = needs.drafts.keeper(of: draft)

        texts.merge(draft.values) { _, typed in typed }
        if let text = try keeper.textLeftOutside() { texts[layout.textField.rawValue] = text }
        let form = Form(
            title: draft.item == nil ? layout.newTitle : layout.editTitle, fields: fields, submitTitle: "Save",
            activity: "Saving", failureTitle: "Could not save", initialFocus: FieldName.title.rawValue,
            opensAdvanced: false)
        super.init(form: form, values: FormValues(texts.mapValues(FormValue.text)))

        onSubmit = { [weak self] _ in try await self?.save() }
        keeper.onFailure = { [weak self] in self?.present($0, title: "What you type is not being kept") }
        $values.observeChanges { [weak self] _ in self?.keepDraft() }.store(in: subscriptions)
        needs.workspace.scope.observeChanges { [weak self] _ in self?.leaveIfLoggedOut() }.store(in: subscriptions)
        if let reply = layout.reply(opened) { showContext(of: reply, in: account) }
        if request.startsOutside { editOutsidePressed() }
    }

    public override var isEdited: Bool { !changedTexts.isEmpty }
    public override var submitsBriefly: Bool { true }

    public func editOutsidePressed() {
        let key = layout.textField.rawValue
        let format = TextFormat(rawValue: values.text(FieldName.format.rawValue)) ?? .text
        keepDraft()
        run(failureTitle: "Could not use your editor") { [self] in
            try await needs.terminalLender.lendTerminal {
                set(key, to: .text(try await keeper.editOutside(values.text(key), format: format)))
            }
            focus(key)
            leaveIfLoggedOut()
        }
    }

    /// The person has chosen to leave without saving.
    public func discardChosen() {
        // Nobody waits for this: a draft that cannot be removed is only offered again.
        keeper.discard()
    }

    public override func close() {
        let hasUnsavedText = isEdited || keeper.isOutside
        super.close()
        if hasUnsavedText { keeper.flush() } else { keeper.discard() }
    }

    private var opened: Content { keeper.draft.opened(as: Content.self) }

    private var changedTexts: [String: String] {
        var changed: [String: String] = [:]
        // Field values are compared byte by byte, where strings would call two spellings of a letter equal.
        for (key, original) in originalTexts where values.text(key).fieldValue != original.fieldValue {
            changed[key] = values.text(key)
        }
        return changed
    }

    private func keepDraft() { keeper.keep(changedTexts) }

    /// Leaving would end the person's own editor, so that is waited for.
    private func leaveIfLoggedOut() {
        guard needs.workspace.state.account(keeper.draft.account) == nil, !keeper.isOutside else { return }
        routes.send(.loggedOut)
        needs.notices.post(status: "The account was logged out. What you typed stays with it.")
    }

    private func save() async throws {
        let dates = DateWording(clock: needs.clock)
        let changed = changedTexts
        let workspace = needs.workspace.state
        let home = try workspace.requireAccount(keeper.draft.account)
        let destination = try changed[Self.accountKey].map(workspace.requireAccount(named:)) ?? home

        let content = try FieldWording.applying(changed, to: opened, dates: dates)
        let edit = try await items.prepareEdit(content, of: keeper.draft, from: home, to: destination).fetch()
        let (verb, subject) = layout.question(edit.content, opened, dates)
        guard await confirm(verb, subject, on: edit.site) else { return }

        await keeper.finishWriting()
        let saved = try await items.save(edit)
        keeper.didSave()
        routes.send(.saved(saved.id))
        let conflict = "Saved, but it was also changed elsewhere. Both versions are kept as a conflict."
        needs.notices.post(status: saved.hasConflict ? conflict : saved.note ?? "Saved.")
    }

    /// Says what a reply answers, and who it is from.
    private func showContext(of reply: CommentContent, in account: Account) {
        observe(needs.comments.context(of: reply, in: account.id)) { [weak self] context in
            let place = [context.post.map { "On \($0.title.quoted)" }, "as \(account.name)"]
            let quotation = context.parent.map {
                "\($0.author ?? "Anonymous") wrote: \($0.content.summary.prefix(200))"
            }
            self?.note = Paragraph.byline(place) + Paragraph.byline([quotation])
        }.store(in: subscriptions)
    }
}
