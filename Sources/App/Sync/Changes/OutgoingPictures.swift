import PosternMarkup
import PosternModel
import PosternStore

/// The pictures of a post that is about to be sent.
struct OutgoingPictures: Sendable {
    /// Those that only this computer can show.
    private(set) var local: [PostPicture] = []
    private(set) var inLibrary: [MediaItem] = []

    init() {}

    /// - Parameter serverCopies: What the server has or had of the post. Nothing that they name is uploaded.
    init(
        of post: PostContent, sending fields: Set<FieldName>, beyond serverCopies: [PostContent], in account: Account,
        reader: Reader
    ) throws {
        guard !fields.isDisjoint(with: [.body, .image]) else { return }
        var sent = post
        if !fields.contains(.image) { sent.image = nil }
        let pictures = sent.pictures
        // To a server with no library a path is only text, which may mean something there.
        local = pictures.local(beyond: serverCopies).filter { !$0.isFile || account.capabilities.hasMediaLibrary }
        inLibrary = try pictures.compactMap { try reader.media.item(at: $0.address, in: account.id) }
    }

    /// Whether the post may be sent.
    var areOnServer: Bool { local.isEmpty }
}
