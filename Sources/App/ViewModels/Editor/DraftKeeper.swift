import FoundationEssentials
import PosternModel
import PosternScheduling
import PosternStore
import PosternSystem
import PosternText

/// Keeps what is being typed on disk, in the store or in the file that the person's own editor has open.
@MainActor
final class DraftKeeper {
    private(set) var draft: Draft
    /// Called with the first failure of a run of them.
    var onFailure: (@MainActor (any Error) -> Void)?
    /// Whether the person's own editor has the text, so that its file may be the only copy.
    private(set) var isOutside: Bool = false
    private let store: Store
    private let claim: DraftClaim?
    private var writing: Task<Void, Never>?
    private var isBehind: Bool = false
    private var isFailing: Bool = false

    init(_ draft: Draft, store: Store) {
        self.draft = draft
        self.store = store
        claim = DraftClaim(draft, in: store)
    }

    /// Whether another window is writing this draft.
    var isOpenElsewhere: Bool { claim == nil }

    /// One write is under way at a time, and the next takes all that was typed meanwhile.
    func keep(_ values: [String: String]) {
        draft.values = values
        isBehind = true
        writing =
            writing
            ?? Task.queued { [self] in
                while isBehind { await write() }
                writing = nil
            }
    }

    /// Returns once all that was typed is on disk.
    func finish() async { await writing?.value }

    /// Queues the latest text at once, for when there may be no later chance.
    func flush() {
        if isBehind || isFailing { Task.queued { await self.write() } }
    }

    /// Nothing that was typed before this call is written after it.
    @discardableResult
    func discard() -> Task<Void, any Error> {
        (isBehind, isFailing) = (false, false)
        return Task.queuedThrowing { [self] in
            await finish()
            removeFile()
            try await store.write { [draft] in try $0.drafts.discard(draft) }
        }
    }

    /// The item now holds the text, so a write that failed earlier is not to be tried again.
    func didSave() {
        isFailing = false
        removeFile()
    }

    /// Hands the text to the person's own editor, and returns what they saved.
    func editOutside(_ text: String, suffix: String, desktop: Desktop) async throws -> String {
        await finish()
        removeFile()
        let path = "\(folder)/text.\(suffix)"
        try PrivateFiles.replace(path, with: Data(text.utf8))
        isOutside = true
        defer { isOutside = false }
        var failure: Desktop.Failure?
        do {
            try await desktop.edit(fileAt: path)
        } catch let error as Desktop.Failure {
            failure = error
        }
        let saved = try textLeftOutside() ?? text
        // An editor that crashed may have saved an hour's work first.
        if let failure, saved == text { throw failure }
        // Most editors end a file with a line break.
        return saved.utf8.last == 10 && text.utf8.last != 10 ? String(saved.dropLast()) : saved
    }

    /// What the person's own editor has saved. One that is hung up on, as nano is, may leave a later text beside that.
    func textLeftOutside() throws -> String? {
        guard FileManager.default.fileExists(atPath: folder) else { return nil }
        let names = try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasPrefix("text.") }
        let name = names.first { $0.hasSuffix(".save") } ?? names.min()
        return try name.map { try TextFile(path: "\(folder)/\($0)").body() }
    }

    /// The file is of no use once the store holds a later text, so failing to remove it harms nothing.
    func removeFile() { try? FileManager.default.removeItem(atPath: folder) }

    private var folder: String { "\(store.folder)/editing/\(draft.id)" }

    private func write() async {
        isBehind = false
        do {
            try await store.keep(draft)
            if !isBehind, !isOutside { removeFile() }
            isFailing = false
        } catch {
            if !isFailing { onFailure?(error) }
            isFailing = true
        }
    }
}
