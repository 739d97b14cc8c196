import FoundationEssentials
import PosternModel
import PosternStore
import PosternSystem

/// Fetches and shows a picture that the person has asked for.
public struct PictureService: Sendable {
    public enum Failure: Error, Hashable, CustomStringConvertible {
        case notOnTheWeb(String)
        case unknownFormat

        public var description: String {
            switch self {
            case .notOnTheWeb(let address):
                "Postern fetches pictures only from http and https addresses, not \(address)."
            case .unknownFormat: "This is not a PNG, JPEG, GIF or WebP picture. Open its link instead."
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
    private let folder: String

    init(downloader: any Downloader, desktop: Desktop, store: Store) {
        self.downloader = downloader
        self.desktop = desktop
        folder = "\(store.folder)/pictures"
    }

    /// Asks the server nothing unless the picture could then be shown.
    public func fetch(_ address: String) async throws -> Picture {
        let viewer = try PictureViewer(on: desktop)
        guard let url = HTTPURL(address) else { throw Failure.notOnTheWeb(address) }
        let bytes = try await downloader.download(url)
        guard Self.isPlainPicture(bytes) else { throw Failure.unknownFormat }
        return Picture(bytes: bytes, viewer: viewer)
    }

    /// The caller must have given up the terminal. The picture is on disk only while it is shown.
    public func show(_ picture: Picture) async throws {
        let path = "\(folder)/\(UUID().uuidString)"
        try PrivateFiles.replace(path, with: Data(picture.bytes))
        defer { try? FileManager.default.removeItem(atPath: path) }
        try await picture.viewer.show(fileAt: path)
    }

    /// chafa reads many more formats, but some of them, such as SVG, can name other files and addresses.
    private static func isPlainPicture(_ bytes: [UInt8]) -> Bool {
        let signatures: [[UInt8]] = [[0x89, 0x50, 0x4E, 0x47], [0xFF, 0xD8, 0xFF], Array("GIF8".utf8)]
        let isWebP = bytes.starts(with: "RIFF".utf8) && bytes.dropFirst(8).starts(with: "WEBP".utf8)
        return isWebP || signatures.contains { bytes.starts(with: $0) }
    }
}
