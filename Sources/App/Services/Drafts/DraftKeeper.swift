import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore
import PosternSystem

/// Keeps what is being typed on disk: in the store, or in the file that the person's own editor has open.
///
/// The first write holds the whole draft, and later ones only what has changed.
@MainActor
public final class DraftKeeper {
    private struct FollowedText {
        let key: String
        let document: TextDocument
        let subscription: Subscription
        var isEdited: Bool
    }

    /// After this many changes the draft is written whole again, so that reading it stays quick. A long text waits
    /// longer, so that the cost for each key is the same.
    private static let fewestChanges: Int = 2000
    private static let bytesPerChange: Int = 100

    /// Its values leave out a text that is followed.
    public private(set) var draft: Draft
    /// Called with the first failure of a run of them.
    public var onFailure: (@MainActor (any Error) -> Void)?
    /// Whether the file of the person's own editor may be the only copy of the text.
    public var isInExternalEditor: Bool { isEditorOpen || isTextOnItsWayBack }

    private let store: Store
    private let desktop: Desktop
    private let writes: DraftWrites
    private let file: DraftFile
    private var isEditorOpen: Bool = false
    /// Whether that editor has saved a text which has not been handed to `keep` yet. Postern may be ended in between.
    private var isTextOnItsWayBack: Bool = false
    private var claim: DraftClaim?
    private var followed: FollowedText?
    private var writing: Task<Void, any Error>?
    private var hasUnwrittenText: Bool = false
    private var lastWriteFailed: Bool = false
    private var unwritten: [DraftChange] = []
    /// How many more changes may be added to what the store holds. At 0, the next write is of the whole draft.
    private var roomForChanges: Int = 0

    init(_ draft: Draft, store: Store, desktop: Desktop, writes: DraftWrites) {
        self.draft = draft
        self.store = store
        self.desktop = desktop
        self.writes = writes
        file = DraftFile(of: draft, in: store)
        claim = DraftClaim(draft, in: store)
    }

    /// Whether another window is writing this draft.
    var isOpenElsewhere: Bool { claim == nil }

    /// Gives up the claim, so that an editor can take the draft over.
    public func release() -> Draft {
        claim = nil
        return draft
    }

    // MARK: Keeping

    /// Keeps these values, and beside them the text that is followed.
    public func keep(_ values: [String: String]) {
        for key in Set(values.keys).union(draft.values.keys) {
            let isSame = values[key] == draft.values[key] && values[key]?.utf8.count == draft.values[key]?.utf8.count
            if !isSame { unwritten.append(.set(key: key, text: values[key])) }
        }
        draft.values = values
        startWriting()
    }

    /// Keeps each edit of a long text from now on, in the place of any other text that was followed.
    ///
    /// - Parameter isEdited: Whether it belongs in the draft even before its next edit.
    public func follow(_ document: TextDocument, as key: String, isEdited: Bool) {
        let subscription = document.$lastEdit.observeChanges { [weak self] edit in
            if let edit { self?.keep(edit, as: key) }
        }
        followed = FollowedText(key: key, document: document, subscription: subscription, isEdited: isEdited)
        draft.values[key] = nil
        roomForChanges = 0
    }

    public func stopFollowing() { followed = nil }

    /// Returns once all that was typed is on disk.
    public func finishWriting() async { _ = await writing?.result }

    /// Queues the latest text at once, for when there may be no later chance.
    public func flush() {
        guard hasUnwrittenText || lastWriteFailed else { return }
        // The write that is under way may yet fail, and changes alone would then not fit what is stored.
        roomForChanges = 0
        writes.start { await self.write() }
    }

    /// Nothing that was typed before this call is written after it.
    @discardableResult
    public func discard() -> Task<Void, any Error> {
        hasUnwrittenText = false
        lastWriteFailed = false
        roomForChanges = 0
        return writes.start { [self] in
            await finishWriting()
            file.remove()
            try await store.write { [draft] in try $0.drafts.discard(draft) }
        }
    }

    /// The item now holds the text, so a write that failed earlier is not to be tried again.
    public func didSave() {
        isTextOnItsWayBack = false
        lastWriteFailed = false
        roomForChanges = 0
        file.remove()
    }

    private func keep(_ edit: TextEdit, as key: String) {
        if followed?.isEdited == false { roomForChanges = 0 }
        followed?.isEdited = true
        unwritten.append(.replace(key: key, range: edit.range, text: edit.text))
        startWriting()
    }

    /// One write is under way at a time, and the next takes all that was typed meanwhile.
    private func startWriting() {
        isTextOnItsWayBack = false
        hasUnwrittenText = true
        guard writing == nil else { return }
        writing = writes.start { [self] in
            while hasUnwrittenText { await write() }
            writing = nil
        }
    }

    private func write() async {
        let changes = unwritten
        unwritten = []
        hasUnwrittenText = false
        do {
            if changes.count < roomForChanges {
                roomForChanges -= changes.count
                try await store.keep(changes, toDraft: draft.id)
            } else {
                try await writeWhole()
            }
            if !hasUnwrittenText, !isInExternalEditor { file.remove() }
            lastWriteFailed = false
        } catch {
            if !lastWriteFailed { onFailure?(error) }
            lastWriteFailed = true
            roomForChanges = 0
        }
    }

    private func writeWhole() async throws {
        var whole = draft
        if let followed, followed.isEdited { whole.values[followed.key] = followed.document.text }
        let size = followed?.document.text.utf8.count ?? 0
        roomForChanges = max(Self.fewestChanges, size / Self.bytesPerChange)
        try await store.keep(whole)
    }

    // MARK: The person's own editor

    /// Hands a text to the person's own editor, and returns what they saved.
    ///
    /// - Parameter session: Must call the closure that it is given, with the terminal lent out. That runs the editor,
    ///   and says whether it saved anything. The file is read again when `session` has ended.
    public func editOutside(
        _ text: OutsideText, session: @MainActor (_ runEditor: @MainActor () async throws -> Bool) async throws -> Void
    ) async throws -> String {
        await finishWriting()
        let path = try file.write(text)
        isEditorOpen = true
        defer { isEditorOpen = false }

        func saved() throws -> String { try file.read()?.text ?? text.text }
        try await session {
            do {
                try await desktop.edit(fileAt: path, line: text.line)
            } catch let failure as Desktop.Failure {
                // An editor that crashed may have saved an hour's work first.
                if try saved() == text.text { throw failure }
            }
            return try saved() != text.text
        }
        let result = try saved()
        isTextOnItsWayBack = result != text.text
        return OutsideText(result, format: text.format).text(replacing: text.text)
    }

    /// What the person's own editor had saved when Postern last ended.
    public func textLeftOutside() throws -> OutsideText? { try file.read() }
}
