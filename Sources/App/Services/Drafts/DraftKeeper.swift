import PosternModel
import PosternStore
import PosternSystem

/// Keeps what is being typed on disk: in the store, or in the file that the person's own editor has open.
@MainActor
public final class DraftKeeper {
    public private(set) var draft: Draft
    /// Called with the first failure of a run of them.
    public var onFailure: (@MainActor (any Error) -> Void)?
    /// Whether the person's own editor has the text, so that its file may be the only copy.
    public private(set) var isOutside: Bool = false

    private let store: Store
    private let desktop: Desktop
    private let writes: DraftWrites
    private let file: DraftFile
    private var claim: DraftClaim?
    private var writing: Task<Void, any Error>?
    private var hasUnwrittenText: Bool = false
    private var lastWriteFailed: Bool = false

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

    /// One write is under way at a time, and the next takes all that was typed meanwhile.
    public func keep(_ values: [String: String]) {
        draft.values = values
        hasUnwrittenText = true
        guard writing == nil else { return }
        writing = writes.start { [self] in
            while hasUnwrittenText { await write() }
            writing = nil
        }
    }

    /// Returns once all that was typed is on disk.
    public func finishWriting() async { _ = await writing?.result }

    /// Queues the latest text at once, for when there may be no later chance.
    public func flush() {
        if hasUnwrittenText || lastWriteFailed { writes.start { await self.write() } }
    }

    /// Nothing that was typed before this call is written after it.
    @discardableResult
    public func discard() -> Task<Void, any Error> {
        hasUnwrittenText = false
        lastWriteFailed = false
        return writes.start { [self] in
            await finishWriting()
            file.remove()
            try await store.write { [draft] in try $0.drafts.discard(draft) }
        }
    }

    /// The item now holds the text, so a write that failed earlier is not to be tried again.
    public func didSave() {
        lastWriteFailed = false
        file.remove()
    }

    /// Hands the text to the person's own editor, and returns what they saved. The terminal must have been lent out.
    public func editOutside(_ text: String, format: TextFormat) async throws -> String {
        await finishWriting()
        let path = try file.write(text, format: format)
        isOutside = true
        defer { isOutside = false }

        var failure: Desktop.Failure?
        do {
            try await desktop.edit(fileAt: path)
        } catch let error as Desktop.Failure {
            failure = error
        }
        let saved = try file.read() ?? text
        // An editor that crashed may have saved an hour's work first.
        if let failure, saved == text { throw failure }
        // Most editors end a file with a line break.
        let lineFeed = UInt8(ascii: "\n")
        return saved.utf8.last == lineFeed && text.utf8.last != lineFeed ? String(saved.dropLast()) : saved
    }

    /// What the person's own editor had saved when Postern last ended.
    public func textLeftOutside() throws -> String? { try file.read() }

    private func write() async {
        hasUnwrittenText = false
        do {
            try await store.keep(draft)
            if !hasUnwrittenText, !isOutside { file.remove() }
            lastWriteFailed = false
        } catch {
            if !lastWriteFailed { onFailure?(error) }
            lastWriteFailed = true
        }
    }
}
