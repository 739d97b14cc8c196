import PosternModel

/// The pictures that are kept here, and what is known of those on a site.
public struct MediaReader {
    let database: Database

    public var files: PictureFiles { PictureFiles(besideDatabase: database.path) }

    /// The account's pictures that its site does not have.
    public func picturesOnlyHere(in account: AccountID) throws -> [StoredPicture] {
        try pictures(where: "account = \(account) AND siteAddress IS NULL")
    }

    /// The account's pictures that no other account has.
    public func unsharedPictures(of account: AccountID) throws -> [StoredPicture] {
        try pictures(
            where: "account = \(account) AND key NOT IN (SELECT key FROM pictures WHERE account != \(account))")
    }

    /// The picture that was uploaded from here and has this address on its site.
    public func picture(uploadedAs address: String) throws -> StoredPicture? {
        try pictures(where: "siteAddress = \(address)").first
    }

    /// What the account's site has made of a picture that was uploaded from here.
    public func upload(of picture: StoredPicture, in account: AccountID) throws -> MediaItem? {
        try database.value(
            "SELECT siteAddress FROM pictures WHERE account = \(account) AND key = \(picture.key)", as: String.self
        )
        .flatMap { try item(at: $0, in: account) }
    }

    /// The folder in which a file was looked for, if the person has named it and it could not be copied in.
    public func folder(ofAwaited address: String, in account: AccountID) throws -> String? {
        try database.value("SELECT folder FROM awaitedPictures WHERE account = \(account) AND address = \(address)")
    }

    /// The newest first.
    public func library(of account: AccountID) throws -> [MediaItem] {
        try items(where: "account = \(account) ORDER BY CAST(id AS INTEGER) DESC")
    }

    public func item(at address: String, in account: AccountID) throws -> MediaItem? {
        try items(where: "account = \(account) AND address = \(address)").first
    }

    private func pictures(where condition: SQL) throws -> [StoredPicture] {
        try database.all("SELECT address FROM pictures WHERE \(condition) ORDER BY key") { try $0.next(String.self) }
            .compactMap(StoredPicture.init(address:))
    }

    private func items(where condition: SQL) throws -> [MediaItem] {
        try database.all("SELECT id, address, title, description FROM mediaLibrary WHERE \(condition)") {
            MediaItem(id: try $0.next(), address: try $0.next(), title: try $0.next(), description: try $0.next())
        }
    }
}

extension Reader {
    public var media: MediaReader { MediaReader(database: database) }
}
