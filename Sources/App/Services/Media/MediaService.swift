import FoundationEssentials
import PosternModel
import PosternStore
import PosternSync

/// The pictures of posts: those that are kept on this computer, and the media library of a site.
@MainActor
public struct MediaService {
    public enum Failure: Error, Hashable, CustomStringConvertible {
        case notKept(String)
        case noLibrary(account: String)

        public var description: String {
            switch self {
            case .notKept(let name): "Postern has no copy of the picture \(name). Put its file in the post again."
            case .noLibrary(let account): "\(account) has no media library. Give the path of a file, or a web address."
            }
        }
    }

    let store: ObservedStore
    let backends: AccountBackends

    /// Copies in each file that the edit newly names as a picture. `PostService` does this as it saves.
    ///
    /// - Parameter folder: Where a relative path starts.
    public func copyPictures(
        of post: PostContent, editedFrom old: PostContent, in account: Account, from folder: String
    ) async throws -> PostWithPictures {
        try await store.write {
            try PictureIntake(account: account, folder: folder, transaction: $0).copyPictures(of: post, editedFrom: old)
        }
    }

    /// Writes a copy of a picture that Postern keeps, in place of any file at the path.
    public nonisolated func write(_ picture: StoredPicture, toFile path: String) throws {
        let files = store.base.pictureFiles
        guard files.contains(picture) else { throw Failure.notKept(picture.name) }
        try files.contents(of: picture).write(to: URL(filePath: path), options: .atomic)
    }

    /// The site's pictures as they were last fetched, the newest first.
    public func library(of account: Account) -> Query<[MediaItem]> {
        store.query { try $0.media.library(of: account.id) }
    }

    /// Asks the site for its pictures. A sync does not, since there may be many thousands.
    public func fetchLibrary(of account: Account) async throws {
        guard account.hasServer, let library = try await backends.backend(for: account).media else {
            throw Failure.noLibrary(account: account.name)
        }
        let items = try await library.pictures()
        try await store.write { try $0.media.replaceLibrary(of: account.id, with: items) }
    }
}
