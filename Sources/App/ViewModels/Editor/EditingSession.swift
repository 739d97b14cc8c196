import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What the editors of all kinds of item share: the fields as they were opened, the draft that is kept, and saving it.
@MainActor
final class EditingSession<Content: ItemContent> {
    typealias Needs = HasWorkspace & HasDrafts & HasClock & HasNotices

    static var accountKey: String { "account" }

    let layout: EditorForm<Content>
    let form: Form
    private(set) var keeper: DraftKeeper
    /// The fields as the item had them. Only those that are typed over are changed, so no detail is lost in wording.
    private(set) var originalTexts: [String: String] = [:]

    private let items: ItemService<Content>
    private let needs: any Needs
    private let textKeys: [String]

    /// - Parameter apart: A field whose text the editor looks after itself.
    init(
        _ draft: Draft, form layout: EditorForm<Content>, apart: FieldName? = nil, items: ItemService<Content>,
        needs: any Needs
    ) throws {
        let state = needs.workspace.state
        let account = try state.requireAccount(draft.account)
        var fields = layout.fields(in: account, dates: DateWording(clock: needs.clock))
        if layout.offersAccounts {
            let takers = state.loggedInAccounts.takingNewItems
            let offered = state.loggedInAccounts.filter {
                (takers.contains($0) && $0.accepts(Content.kind)) || $0.id == account.id
            }
            let chooser = Field(Self.accountKey, label: "Account", kind: .choice(offered.map(\.name)))
            if offered.count > 1 || layout.showsOnlyAccount { fields.insert(chooser, at: 0) }
        }
        form = Form(
            title: draft.item == nil ? layout.newTitle : layout.editTitle, fields: fields, submitTitle: "Save",
            activity: "Saving", failureTitle: "Could not save", initialFocus: FieldName.title.rawValue,
            opensAdvanced: false)
        self.layout = layout
        self.items = items
        self.needs = needs
        textKeys = fields.map(\.key).filter { $0 != apart?.rawValue }
        keeper = needs.drafts.keeper(of: draft)
        originalTexts = texts(of: opened, in: account)
    }

    var opened: Content { keeper.draft.opened(as: Content.self) }

    var dates: DateWording { DateWording(clock: needs.clock) }

    /// What the form starts with: the item's fields, and over them whatever the draft has kept.
    var initialTexts: [String: String] {
        originalTexts.merging(keeper.draft.values.filter { textKeys.contains($0.key) }) { _, typed in typed }
    }

    func changedTexts(in values: FormValues) -> [String: String] {
        var changed: [String: String] = [:]
        // Field values are compared byte by byte, where strings would call two spellings of a letter equal.
        for (key, original) in originalTexts where values.text(key).fieldValue != original.fieldValue {
            changed[key] = values.text(key)
        }
        return changed
    }

    func content(from values: FormValues) throws -> Content {
        try FieldWording.applying(changedTexts(in: values), to: opened, dates: dates)
    }

    /// The account that the item is to be in.
    func destination(in values: FormValues) throws -> Account {
        let state = needs.workspace.state
        return try changedTexts(in: values)[Self.accountKey].map(state.requireAccount(named:))
            ?? home()
    }

    /// The account that the draft was begun in.
    func home() throws -> Account { try needs.workspace.state.requireAccount(keeper.draft.account) }

    /// - Returns: The item, and what to tell the person.
    func save(_ edit: ItemService<Content>.PreparedEdit) async throws -> (id: ItemID, remark: String) {
        await keeper.finishWriting()
        let isNewDraft = keeper.draft.item == nil && edit.content.value(of: .status) == PostStatus.draft.fieldValue
        let saved = try await items.save(edit)
        keeper.didSave()
        let conflict = "Saved, but it was also changed elsewhere. Both versions are kept as a conflict."
        // The list that the person goes back to may be a feed's, which does not show it.
        let plain = isNewDraft ? "Saved. It is under Drafts." : "Saved."
        return (saved.id, saved.hasConflict ? conflict : saved.note ?? plain)
    }

    /// Goes on editing an item that has just been saved, with a new draft.
    func reopen(_ item: Item<Content>, in account: Account) {
        let onFailure = keeper.onFailure
        keeper.stopFollowing()
        keeper.discard()
        keeper = needs.drafts.keeper(of: Draft(editing: item))
        keeper.onFailure = onFailure
        originalTexts = texts(of: item.content, in: account)
    }

    /// Whether the editor must go because its account was logged out. It waits for the person's own editor, which
    /// leaving would end.
    var isLoggedOut: Bool { needs.workspace.state.account(keeper.draft.account) == nil && !keeper.isInExternalEditor }

    func explainLogout() {
        needs.notices.post(status: "The account was logged out. What you typed stays with it.")
    }

    func close(isEdited: Bool) {
        if isEdited || keeper.isInExternalEditor { keeper.flush() } else { keeper.discard() }
    }

    /// What the form's fields would hold for some content.
    func texts(of content: Content) -> [String: String] {
        var texts = FieldWording.texts(of: content, keys: textKeys, dates: dates)
        for (name, text) in layout.ownTexts(content) { texts[name.rawValue] = text }
        return texts
    }

    private func texts(of content: Content, in account: Account) -> [String: String] {
        var texts = texts(of: content)
        if textKeys.contains(Self.accountKey) { texts[Self.accountKey] = account.name }
        return texts
    }
}
