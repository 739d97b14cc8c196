import FoundationEssentials

/// A picture as a backup holds it.
public struct PortablePicture: Hashable, Sendable {
    public let picture: StoredPicture
    /// The name of the account that it was exported from.
    public let account: String?
    public var contents: Data

    public init(_ picture: StoredPicture, account: String?, contents: Data) {
        self.picture = picture
        self.account = account
        self.contents = contents
    }
}
