import FoundationEssentials
import PosternModel

/// Keeps which pictures an account has, here and on its site.
public struct MediaWriter {
    let database: Database

    /// The file is on the disk before the row that names it is committed.
    public func add(_ picture: StoredPicture, contents: Data, to account: AccountID) throws {
        try PictureFiles(besideDatabase: database.path).add(picture, contents: contents)
        try add(picture, to: account)
    }

    /// Notes that the account has a picture whose file is in place.
    public func add(_ picture: StoredPicture, to account: AccountID) throws {
        try database.run("INSERT OR IGNORE INTO pictures VALUES (\(account), \(picture.key), \(picture.address), NULL)")
    }

    public func noteUpload(of picture: StoredPicture, as item: MediaItem, in account: AccountID) throws {
        try database.run(
            "INSERT OR REPLACE INTO pictures VALUES (\(account), \(picture.key), \(picture.address), \(item.address))")
        try addToLibrary(item, of: account)
    }

    /// - Parameter folder: Where the file was looked for; nil once it has been found.
    public func setAwaited(_ address: String, folder: String?, in account: AccountID) throws {
        guard let folder else {
            return try database.run("DELETE FROM awaitedPictures WHERE account = \(account) AND address = \(address)")
        }
        try database.run("INSERT OR REPLACE INTO awaitedPictures VALUES (\(account), \(address), \(folder))")
    }

    public func replaceLibrary(of account: AccountID, with items: [MediaItem]) throws {
        try database.run("DELETE FROM mediaLibrary WHERE account = \(account)")
        for item in items { try addToLibrary(item, of: account) }
    }

    private func addToLibrary(_ item: MediaItem, of account: AccountID) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO mediaLibrary
            VALUES (\(account), \(item.address), \(item.id), \(item.title), \(item.description))
            """)
    }
}

extension Transaction {
    public var media: MediaWriter { MediaWriter(database: database) }
}
