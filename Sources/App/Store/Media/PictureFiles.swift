import FoundationEssentials
import PosternModel
import PosternPlatform

/// The files of the pictures that Postern keeps, each named by its key. One is there whole or not at all.
public struct PictureFiles: Sendable {
    private let folder: String

    init(besideDatabase path: String) {
        folder = URL(filePath: path).deletingLastPathComponent().appending(path: "media").path
    }

    public func path(of picture: StoredPicture) -> String { "\(folder)/\(picture.key)" }

    public func contains(_ picture: StoredPicture) -> Bool { access(path(of: picture), R_OK) == 0 }

    /// Mapped into memory, so only the part that is being used is read.
    public func contents(of picture: StoredPicture) throws -> Data {
        try Data(contentsOf: URL(filePath: path(of: picture)), options: .alwaysMapped)
    }

    func add(_ picture: StoredPicture, contents: Data) throws {
        if !contains(picture) { try PrivateFiles.replace(path(of: picture), with: contents) }
    }

    /// A file that cannot be removed only takes up room.
    public func remove(_ picture: StoredPicture) { unlink(path(of: picture)) }
}

extension Store {
    public var pictureFiles: PictureFiles { PictureFiles(besideDatabase: path) }
}
