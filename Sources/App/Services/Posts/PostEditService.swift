import PosternMarkup
import PosternModel
import PosternPresentation
import PosternStore

/// Saving what a person has written. Each of these copies in the pictures that the edit newly names, and spells its
/// categories and tags as the site does. `folder` is where a relative path starts.
@MainActor
public struct PostEditService {
    /// An edit from the editor that `items.save` can save, once the person has agreed to `preview`.
    public struct PreparedPost: Sendable {
        /// Its content has Postern's own address for each picture that was copied in.
        public let edit: ItemService<PostContent>.PreparedEdit
        /// Says which pictures could not be copied in; nil if all could.
        public let pictureNote: String?
        /// What visitors will see of the save; nil if nothing.
        public let preview: PublicationPreview?
    }

    let items: ItemService<PostContent>

    private var store: ObservedStore { items.store }

    public func add(_ post: PostContent, to account: Account, picturesIn folder: String) async throws
        -> ItemService<PostContent>.Saved
    {
        let prepared = try await prepare(post, editedFrom: PostContent(), id: nil, in: account, folder: folder)
        return try await items.add(prepared.content, to: account).adding(note: prepared.note)
            .adding(note: Self.linkWarning(about: prepared, editedFrom: PostContent(), in: account))
    }

    /// Makes the changes from `post` to `edited`, joined with any that have been made since `post` was read.
    public func edit(_ post: Post, to edited: PostContent, in account: Account, picturesIn folder: String) async throws
        -> ItemService<PostContent>.Saved
    {
        let prepared = try await prepare(edited, editedFrom: post.content, id: post.id, in: account, folder: folder)
        let saved = try await items.edit(post) { current in
            current = Merge(base: post.content, mine: prepared.content, theirs: current).content
        }
        return saved.adding(note: prepared.note)
            .adding(note: Self.linkWarning(about: prepared, editedFrom: post.content, in: account))
    }

    /// - Throws: What is wrong with a picture, if visitors would see the post without it. A draft is never held up.
    public func prepareEdit(
        _ content: PostContent, of draft: Draft, from home: Account, to destination: Account, picturesIn folder: String
    ) async throws -> PreparedPost {
        let uploads = try await uploads(sinceOpening: draft).fetch()
        let opened = draft.opened(as: PostContent.self).replacingPictures(with: uploads)
        let rebased = Draft(
            id: draft.id, kind: draft.kind, account: draft.account, item: draft.item, base: opened.record,
            values: draft.values)
        let prepared = try await prepare(
            content.replacingPictures(with: uploads), editedFrom: opened, id: draft.item, in: destination,
            folder: folder)
        let edit = try await items.prepareEdit(prepared.content, of: rebased, from: home, to: destination).fetch()
        guard let site = edit.site else { return PreparedPost(edit: edit, pictureNote: prepared.note, preview: nil) }

        let preview = try await store.query { reader in
            let stored = try draft.item.flatMap { try reader.items.item(PostContent.self, $0, in: [home.id]) }
            // The post may have been changed elsewhere since the editor opened it, and saving will merge the two.
            let merged = stored.map { Merge(base: opened, mine: edit.content, theirs: $0.content).content }
            return try PublicationPreview(
                of: merged ?? edit.content, replacing: stored, in: destination, site: site, reader: reader)
        }.fetch()
        if preview.isLive, !preview.missingPictures.isEmpty {
            if let problem = prepared.problems.first { throw problem }
            throw MissingPictures(addresses: preview.missingPictures)
        }
        return PreparedPost(edit: edit, pictureNote: prepared.note, preview: preview)
    }

    /// Of the links that the edit adds; or of all, if it changes who sees the post.
    private static func linkWarning(about post: PostWithPictures, editedFrom old: PostContent, in account: Account)
        -> String?
    {
        guard account.syncs(.post) else { return nil }
        let earlier = old.status == post.content.status ? old : PostContent()
        return BrokenLinks(in: [post.content], except: earlier.links.map(\.address) + post.problems.map(\.address))
            .warning
    }

    /// The pictures that a sync has given their addresses on the site while the editor was open. An edit of such a line
    /// would otherwise conflict with that.
    private func uploads(sinceOpening draft: Draft) -> Query<[String: MediaItem]> {
        store.query { reader in
            guard let id = draft.item, let current = try reader.items.item(PostContent.self, id, in: [draft.account])
            else { return [:] }
            let present = Set(current.content.pictures.map(\.address))
            var uploads: [String: MediaItem] = [:]
            for picture in draft.opened(as: PostContent.self).pictures where !present.contains(picture.address) {
                guard case .stored(let stored) = picture.location else { continue }
                uploads[picture.address] = try reader.media.upload(of: stored, in: draft.account)
            }
            return uploads
        }
    }

    private func prepare(
        _ post: PostContent, editedFrom old: PostContent, id: ItemID?, in account: Account, folder: String
    ) async throws -> PostWithPictures {
        try await store.write { transaction in
            var content = post
            if post.categories != old.categories || post.tags != old.tags {
                content = try SiteTerms(of: account, reader: transaction.reader).respelling(post, editedFrom: old)
            }
            return try PictureIntake(account: account, folder: folder, transaction: transaction)
                .copyPictures(of: content, editedFrom: old, id: id)
        }
    }
}

extension PostContent {
    /// The paths that it names and the server's copy does not.
    func missingPictures(beyond serverCopy: PostContent?) -> [String] {
        pictures.local(beyond: serverCopy.map { [$0] } ?? []).filter(\.isFile).map(\.address)
    }
}

extension ItemService.Saved {
    fileprivate func adding(note other: String?) -> Self {
        let notes = [other, note].compactMap { $0 }
        return Self(id: id, hasConflict: hasConflict, note: notes.isEmpty ? nil : notes.joined(separator: " "))
    }
}
