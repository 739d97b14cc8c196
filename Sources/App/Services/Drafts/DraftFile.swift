import FoundationEssentials
import PosternModel
import PosternStore
import PosternText

/// The file in which a draft's text is handed to the person's own editor. It has a folder to itself.
struct DraftFile {
    private let folder: String

    init(of draft: Draft, in store: Store) {
        folder = "\(store.folder)/editing/\(draft.id)"
    }

    /// - Returns: The path, whose ending tells an editor which markup to highlight.
    func write(_ text: String, format: TextFormat) throws -> String {
        let ending =
            switch format {
            case .markdown: "md"
            case .html: "html"
            case .text: "txt"
            }
        let path = "\(folder)/text.\(ending)"
        remove()
        try PrivateFiles.replace(path, with: Data(text.utf8))
        return path
    }

    /// What the editor has saved. One that is hung up on, as nano is, may leave a later text beside that.
    func read() throws -> String? {
        guard FileManager.default.fileExists(atPath: folder) else { return nil }
        let names = try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasPrefix("text.") }
        let name = names.first { $0.hasSuffix(".save") } ?? names.min()
        return try name.map { try TextFile(path: "\(folder)/\($0)").body() }
    }

    /// The file is of no use once the store holds a later text, so failing to remove it harms nothing.
    func remove() { try? FileManager.default.removeItem(atPath: folder) }
}
