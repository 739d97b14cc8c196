import FoundationEssentials
import PosternModel
import PosternStore
import PosternSystem

/// Fetches and shows a picture that the person has asked for.
public struct PictureService: Sendable {
    public enum Failure: Error, Hashable, CustomStringConvertible {
        case notOnTheWeb(String)
        case notKept(String)
        case unknownFormat

        public var description: String {
            switch self {
            case .notOnTheWeb(let address):
                "Postern fetches pictures only from http and https addresses, not \(address)."
            case .notKept(let name): "Postern has no copy of the picture \(name). Put its file in the post again."
            case .unknownFormat: "This is not a \(PictureType.names) picture. Open its link instead."
            }
        }
    }

    /// A picture that is ready to be shown.
    public struct Picture: Sendable {
        fileprivate let bytes: [UInt8]
        fileprivate let viewer: PictureViewer
    }

    private let downloader: any Downloader
    private let desktop: Desktop
    private let store: Store
    private let folder: String

    init(downloader: any Downloader, desktop: Desktop, store: Store) {
        self.downloader = downloader
        self.desktop = desktop
        self.store = store
        folder = "\(store.folder)/pictures"
    }

    /// Asks the server nothing if Postern has the picture, or could not show it.
    public func fetch(_ address: String) async throws -> Picture {
        let viewer = try PictureViewer(on: desktop)
        let bytes = try await bytes(at: address)
        // chafa reads many more formats, but some of them, such as SVG, can name other files and addresses.
        guard PictureType(startOfFile: bytes) != nil else { throw Failure.unknownFormat }
        return Picture(bytes: bytes, viewer: viewer)
    }

    /// The caller must have given up the terminal. The picture is on disk only while it is shown.
    public func show(_ picture: Picture) async throws {
        let path = "\(folder)/\(UUID().uuidString)"
        try PrivateFiles.replace(path, with: Data(picture.bytes))
        defer { try? FileManager.default.removeItem(atPath: path) }
        try await picture.viewer.show(fileAt: path)
    }

    /// A path is never opened, since the text that names it may be a server's.
    func bytes(at address: String) async throws -> [UInt8] {
        let kept = try await store.readInBackground {
            try StoredPicture(address: address) ?? $0.media.picture(uploadedAs: address)
        }
        if let kept, store.pictureFiles.contains(kept) { return Array(try store.pictureFiles.contents(of: kept)) }
        if let url = HTTPURL(address) { return try await downloader.download(url, caFile: caFile(for: url)) }
        if let kept { throw Failure.notKept(kept.name) }
        throw Failure.notOnTheWeb(address)
    }

    /// A private authority is trusted only for the site that it was named for.
    private func caFile(for url: HTTPURL) async throws -> String? {
        let connections = try await store.readInBackground { try $0.accounts.all() }.compactMap(\.connection)
        return connections.filter { HTTPURL($0.server)?.origin == url.origin }.compactMap(\.caFile).first
    }
}
