import FoundationEssentials
import PosternModel
import PosternStore
import PosternText

/// The file in which a draft's text is handed to the person's own editor. It has a folder to itself.
struct DraftFile {
    /// The ending tells an editor which markup to highlight.
    private static let endings: [TextFormat: String] = [.markdown: "md", .html: "html", .text: "txt"]

    private let folder: String

    init(of draft: Draft, in store: Store) {
        folder = "\(store.folder)/editing/\(draft.id)"
    }

    /// - Returns: The path.
    func write(_ text: OutsideText) throws -> String {
        let path = "\(folder)/\(Self.name(text.extent, text.format))"
        remove()
        try PrivateFiles.replace(path, with: Data(text.text.utf8))
        return path
    }

    /// What the editor has saved. One that is hung up on, as nano is, may leave a later text beside that.
    func read() throws -> OutsideText? {
        guard FileManager.default.fileExists(atPath: folder) else { return nil }
        let names = try FileManager.default.contentsOfDirectory(atPath: folder)
        for extent in [OutsideText.Extent.post, .text] {
            for format in TextFormat.allCases {
                let own = names.filter { $0.hasPrefix(Self.name(extent, format)) }
                guard let name = own.first(where: { $0.hasSuffix(".save") }) ?? own.min() else { continue }
                return OutsideText(try TextFile(path: "\(folder)/\(name)").body(), format: format, extent: extent)
            }
        }
        return nil
    }

    /// The file is of no use once the store holds a later text, so failing to remove it harms nothing.
    func remove() { try? FileManager.default.removeItem(atPath: folder) }

    private static func name(_ extent: OutsideText.Extent, _ format: TextFormat) -> String {
        "\(extent.rawValue).\(endings[format] ?? "")"
    }
}
