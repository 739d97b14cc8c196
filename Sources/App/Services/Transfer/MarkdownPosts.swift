import FoundationEssentials
import PosternFiles
import PosternModel
import PosternStore
import PosternText

/// Makes the post of a Markdown file ready for the `Importer`: copies its pictures in and, if it was exported from a post
/// that is here, finds what has been changed in the file.
struct MarkdownPosts {
    private let transaction: Transaction
    private let account: Account
    private let others: [Account]
    private var missingPictures: [String] = []
    private var pictureProblems: [String] = []

    init(into account: Account, beside others: [Account], in transaction: Transaction) {
        self.transaction = transaction
        self.account = account
        self.others = others
    }

    /// What the person should know.
    var notes: [String] {
        guard !missingPictures.isEmpty else { return pictureProblems }
        return pictureProblems + [
            "Left as written, being no \(PictureType.names) file in the folder or its site: "
                + "\(missingPictures.joined(separator: ", ").excerpt(limit: 300))."
        ]
    }

    mutating func item(of entry: MarkdownEntry) throws -> PortableItem<PostContent> {
        var item = entry.item
        let known = try item.uuid.flatMap {
            try transaction.reader.items.item(PostContent.self, uuid: $0, in: ([account] + others).map(\.id))
        }
        item.content = try copyingPictures(of: entry, to: known?.account ?? account.id)
        guard let known, let exportedVersion = item.modified else { return item }

        // What the export does to a post, such as making Markdown of its HTML, is no change.
        let exported = try PostFile(exporting: MarkdownExport.inMarkdown(known)).content
        var changed = item.content.differences(from: exported).subtracting(FieldName.marks)
        if changed.contains(.body) { changed.insert(.format) }
        item.content = known.content.taking(changed, from: item.content)
        if changed.contains(.date) { item.content.dateFloats = false }
        // The file is the later version unless the post has been edited since the export.
        item.modified = exportedVersion + 1
        return item
    }

    private mutating func copyingPictures(of entry: MarkdownEntry, to account: AccountID) throws -> PostContent {
        var addresses: [String: String] = [:]
        for address in entry.item.content.pictures.map(\.address) where addresses[address] == nil {
            guard case .file(let written) = PictureLocation(address: address) else { continue }
            guard let file = entry.picture(at: written).map({ URL(filePath: $0) }) else {
                missingPictures.append(address)
                continue
            }
            let contents: Data
            do {
                contents = try PictureIntake.contents(of: file.path, named: address)
            } catch {
                pictureProblems.append("\(error)")
                continue
            }
            guard let picture = StoredPicture(contents: contents, fileName: file.lastPathComponent) else {
                missingPictures.append(address)
                continue
            }
            try transaction.media.add(picture, contents: contents, to: account)
            addresses[address] = picture.address
        }
        return entry.item.content.replacingPictures(addresses)
    }
}
