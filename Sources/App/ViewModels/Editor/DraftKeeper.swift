import FoundationEssentials
import PosternFormats
import PosternStore
import PosternSync
import PosternSystem

/// Keeps what is being typed on disk, in the store or in the file that the person's own editor has open.
@MainActor
final class DraftKeeper {
    private(set) var draft: Draft
    /// Called with the first failure of a run of them.
    var onFailure: (@MainActor (any Error) -> Void)?
    private let store: Store
    private var writing: Task<Void, Never>?
    private var isBehind: Bool = false
    private var isFailing: Bool = false

    init(_ draft: Draft, store: Store) {
        self.draft = draft
        self.store = store
    }

    /// One write is under way at a time, and the next takes all that was typed meanwhile.
    func keep(_ values: [String: String]) {
        draft.values = values
        isBehind = true
        writing =
            writing
            ?? Task {
                while isBehind { await write() }
                writing = nil
            }
    }

    /// Returns once all that was typed is on disk.
    func finish() async { await writing?.value }

    /// Queues the latest text at once, for when there may be no later chance.
    func flush() {
        if isBehind { Task { await write() } }
    }

    func discard() async throws {
        isBehind = false
        await finish()
        removeFile()
        try await store.write { [draft] in try $0.discard(draft) }
    }

    /// Hands the text to the person's own editor, and returns what they saved.
    func editOutside(_ text: String, suffix: String, desktop: Desktop) async throws -> String {
        removeFile()
        let path = "\(folder)/text.\(suffix)"
        await finish()
        try PrivateFiles.replace(path, with: Data(text.utf8))
        try await QueueExecutor.serving { try await desktop.edit(fileAt: path) }
        let edited = try TextFile(path: path).body()
        // Most editors end a file with a line break.
        return edited.utf8.last == 10 && text.utf8.last != 10 ? String(edited.dropLast()) : edited
    }

    /// What the person's own editor had saved when Postern ended.
    func textLeftOutside() throws -> String? {
        guard FileManager.default.fileExists(atPath: folder) else { return nil }
        let name = try FileManager.default.contentsOfDirectory(atPath: folder).sorted().first { $0.hasPrefix("text.") }
        return try name.map { try TextFile(path: "\(folder)/\($0)").body() }
    }

    /// The file is of no use once the store holds a later text, so failing to remove it harms nothing.
    func removeFile() { try? FileManager.default.removeItem(atPath: folder) }

    private var folder: String { "\(store.folder)/editing/\(draft.id)" }

    private func write() async {
        isBehind = false
        do {
            try await store.keep(draft)
            if !isBehind { removeFile() }
            isFailing = false
        } catch {
            if !isFailing { onFailure?(error) }
            isFailing = true
        }
    }
}
