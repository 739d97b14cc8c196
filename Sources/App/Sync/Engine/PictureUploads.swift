import FoundationEssentials
import PosternMarkup
import PosternModel
import PosternStore
import Synchronization

/// Puts a post's pictures on its server, and gives the post their addresses there.
///
/// The server is always asked first whether it has a picture, so an upload that was cut off, or whose reply was lost,
/// needs no record here.
struct PictureUploads: Sendable {
    let store: Store
    let account: AccountID
    let library: (any MediaLibrary)?
    let progress: @Sendable (SyncProgress) -> Void

    /// - Returns: Whether there was anything to do.
    /// - Throws: `unsendable` for a picture that cannot be uploaded, before any is.
    func perform(for pictures: OutgoingPictures, of post: ItemID) async throws -> Bool {
        guard !pictures.areOnServer else { return false }
        let files = pictures.local.filter(\.isFile).map(\.address)
        guard files.isEmpty else { throw ServerError.unsendable(reason: MissingPictures(addresses: files).description) }
        guard let library else {
            throw ServerError.unsendable(reason: "This server takes no pictures. Give their web addresses instead.")
        }

        var items: [String: MediaItem] = [:]
        for picture in pictures.local {
            guard case .stored(let stored) = picture.location else { continue }
            try Task.checkCancellation()
            let item = try await item(for: stored, describedAs: picture.description, in: library)
            try await store.write { try $0.media.noteUpload(of: stored, as: item, in: account) }
            items[picture.address] = item
        }
        try await store.write { [items] transaction in
            guard try transaction.reader.bodiless.item(PostContent.self, post, in: [account]) != nil else { return }
            try transaction.withOrigin(.sync) {
                try transaction.items.change(PostContent.self, post) { $0 = $0.replacingPictures(with: items) }
            }
        }
        return true
    }

    /// It comes before the write that takes the post out of the outbox, so a sync that is killed does it again.
    func attach<Content>(picturesOf change: OutgoingChange<Content>) async throws {
        guard let post = change.base?.id, !change.pictures.inLibrary.isEmpty else { return }
        try await library?.attach(change.pictures.inLibrary, toPost: post)
    }

    private func item(for picture: StoredPicture, describedAs description: String, in library: any MediaLibrary)
        async throws -> MediaItem
    {
        if let item = try await library.find(picture) { return item }
        guard store.pictureFiles.contains(picture), case let contents = try store.pictureFiles.contents(of: picture),
            !contents.isEmpty
        else {
            throw ServerError.unsendable(reason: MissingPictures(addresses: [picture.address]).description)
        }
        let lastPercent = Atomic(-1)
        let upload = Upload(picture, contents: contents, description: description) { sent in
            let percent = sent * 100 / contents.count
            guard lastPercent.exchange(percent, ordering: .relaxed) != percent else { return }
            progress(.uploading(name: picture.name, percent: percent))
        }
        return try await library.upload(upload)
    }
}
