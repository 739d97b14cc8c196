import PosternBindings
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore
import PosternSystem

/// The form in which a post, a to-do or a reply is written. What is typed is kept as a draft until it is saved.
public final class EditorViewModel<Content: FormContent>: FormViewModel {
    public typealias Needs = HasWorkspace & HasClock & HasDesktop

    private static var accountKey: String { "account" }

    /// Called with the item and a remark, once it is saved.
    public var onSaved: (@MainActor (ItemID, String) -> Void)?
    /// Called if the account is logged out elsewhere, after which its text must not stay in sight.
    public var onLoggedOut: (@MainActor () -> Void)?
    /// Runs its argument while the terminal is lent out.
    public var lendTerminal: @MainActor (@MainActor () async throws -> Void) async throws -> Void = { try await $0() }

    private let needs: any Needs
    private let keeper: DraftKeeper
    private let opened: Content
    /// The fields as the item had them. Only those that are typed over are changed, so no detail is lost in wording.
    private let original: [String: String]

    public init(_ draft: Draft, needs: any Needs) throws {
        guard let account = needs.workspace.account(draft.account) else { throw StoreError.noSuchAccount }
        let (dates, opened) = (DateWording(clock: needs.clock), draft.opened(as: Content.self))
        var fields = Content.formFields(account: account, dates: dates)
        var original: [String: String] = [:]
        for field in Content.fields where fields.contains(where: { $0.key == field.name.rawValue }) {
            original[field.name.rawValue] = FieldWording(name: field.name, dates: dates).text(of: field.value(opened))
        }
        if Content.kind != .comment {
            let names = needs.workspace.state.accounts.filter { $0.accepts(Content.kind) || $0.id == account.id }.map(
                \.name)
            fields.insert(Field(Self.accountKey, label: "Account", kind: .choice(names)), at: 0)
            original[Self.accountKey] = account.name
        }
        self.needs = needs
        self.opened = opened
        self.original = original
        keeper = DraftKeeper(draft, store: needs.workspace.store)
        var values = original.merging(draft.values) { $1 }
        if let text = try keeper.textLeftOutside() { values[Content.textField.rawValue] = text }
        let title = Content.kind == .comment ? "Reply" : "\(draft.item == nil ? "New" : "Edit") \(Content.kind.noun)"
        let form = Form(
            title: title, fields: fields, submitTitle: "Save", activity: "Saving", failureTitle: "Could not save",
            initialFocus: FieldName.title.rawValue, opensAdvanced: false)
        super.init(form: form, values: FormValues(values.mapValues(FormValue.text)))
        if let reply = opened as? CommentContent {
            note = try needs.workspace.store.read { try Self.context(of: reply, in: account, reader: $0) }
        }
        onSubmit = { [weak self] _ in try await self?.save() }
        keeper.onFailure = { [weak self] in self?.present($0, title: "What you type is not being kept") }
        $values.observeChanges { [weak self] _ in self?.keep() }.store(in: subscriptions)
        needs.workspace.$state.map { $0.accounts.contains { $0.id == account.id } }.observeChanges { [weak self] _ in
            self?.leaveIfLoggedOut()
        }.store(in: subscriptions)

    }

    public override var isEdited: Bool { !changes.isEmpty }
    public override var submitsBriefly: Bool { true }

    public func editOutsidePressed() {
        let key = Content.textField.rawValue
        let suffix = ["markdown": "md", "html": "html"][values.text(FieldName.format.rawValue)] ?? "txt"
        keep()
        run(failureTitle: "Could not use your editor") { [self] in
            try await lendTerminal { [self] in
                set(
                    key,
                    to: .text(try await keeper.editOutside(values.text(key), suffix: suffix, desktop: needs.desktop)))
            }
            focus(key)
            leaveIfLoggedOut()
        }
    }

    /// The person has chosen to leave without saving.
    public func discard() {
        // A draft that cannot be removed is only offered again.
        keeper.discard()
    }

    public override func close() {
        let wasEdited = isEdited || keeper.isOutside
        super.close()
        (onSaved, onLoggedOut) = (nil, nil)
        if wasEdited { keeper.flush() } else { discard() }
    }

    private var changes: [String: String] {
        Dictionary(
            uniqueKeysWithValues: original.compactMap { key, text in
                values.text(key).fieldValue == text.fieldValue ? nil : (key, values.text(key))
            })
    }

    /// Leaving would end the person's own editor, so that is waited for.
    private func leaveIfLoggedOut() {
        if needs.workspace.account(keeper.draft.account) == nil, !keeper.isOutside { onLoggedOut?() }
    }

    private func keep() { keeper.keep(changes) }

    private func save() async throws {
        let (workspace, draft, dates, changes) = (
            needs.workspace, keeper.draft, DateWording(clock: needs.clock), changes
        )
        var edited = opened
        for field in Content.fields {
            guard let text = changes[field.name.rawValue] else { continue }
            _ = field.assign(&edited, try FieldWording(name: field.name, dates: dates).value(of: text))
        }
        edited.settle(changed: edited.differences(from: opened), dates: dates)
        let content = edited
        guard let home = workspace.account(draft.account),
            let account = changes[Self.accountKey].map({ name in workspace.state.accounts.first { $0.name == name } })
                ?? home
        else { throw StoreError.noSuchAccount }
        let site = draft.item != nil && changes.isEmpty ? nil : try sites(showing: content, in: account, from: home)
        let (verb, subject) = content.saving(over: opened, dates: dates)
        guard await confirm(verb, subject, on: site) else { return }
        await keeper.finish()
        let (id, hasConflict) = try await workspace.perform(
            "\(draft.item == nil ? "add" : "edit") \(content.label.quoted)", site: site
        ) { transaction in
            let saved = try transaction.drafts.save(content, from: draft, newIn: account.id)
            guard let item = try transaction.reader.items.item(Content.self, saved.id, in: [home.id]) else {
                return saved
            }
            try Content.finishEdit(of: item, from: draft.opened(as: Content.self), in: transaction)
            guard account.id != home.id else { return saved }
            return (id: try Content.move(item, to: account, in: transaction), hasConflict: saved.hasConflict)
        }
        keeper.didSave()
        let note = account.note(
            onLocalFields: account.localFields(of: content).intersection(content.differences(from: opened)),
            of: Content.kind)
        onSaved?(
            id,
            hasConflict
                ? "Saved, but it was also changed elsewhere. Both versions are kept as a conflict." : note ?? "Saved.")
    }

    /// Where visitors will see the save. The item may have been published elsewhere since the editor opened it.
    private func sites(showing content: Content, in account: Account, from home: Account) throws -> String? {
        let wasPublic = try keeper.draft.item.map { id in
            let current = try needs.workspace.store.read { try $0.items.item(Content.self, id, in: [home.id]) }
            return opened.isPublic(in: home) || current?.content.isPublic(in: home) == true
        }
        return ((wasPublic == true ? [home] : []) + (content.isPublic(in: account) ? [account] : [])).sites
    }

    /// What a reply answers, and who it is from.
    private static func context(of reply: CommentContent, in account: Account, reader: Reader) throws -> [Paragraph] {
        let post = try reader.items.item(PostContent.self, uuid: reply.post, in: [account.id])
        let parent = try reply.parent.flatMap { try reader.items.item(CommentContent.self, uuid: $0, in: [account.id]) }
        return Paragraph.byline([post.map { "On \($0.title.quoted)" }, "as \(account.name)"])
            + Paragraph.byline([parent.map { "\($0.author ?? "Anonymous") wrote: \($0.content.summary.prefix(200))" }])
    }
}
