import PosternModel
import PosternStore
import PosternSync

/// The pictures that a site has.
@MainActor
public struct MediaLibraryService {
    public struct NoLibrary: Error, CustomStringConvertible {
        let account: String

        public var description: String {
            "\(account) has no media library. Give the path of a file, or a web address."
        }
    }

    let store: ObservedStore
    let backends: AccountBackends

    /// The site's pictures as they were last fetched, the newest first.
    public func library(of account: Account) -> Query<[MediaItem]> {
        store.query { try $0.media.library(of: account.id) }
    }

    /// Asks the site for its pictures. A sync does not, since there may be many thousands.
    public func fetchLibrary(of account: Account) async throws {
        guard account.hasServer, let library = try await backends.backend(for: account).media else {
            throw NoLibrary(account: account.name)
        }
        let items = try await library.pictures()
        try await store.write { try $0.media.replaceLibrary(of: account.id, with: items) }
    }
}
