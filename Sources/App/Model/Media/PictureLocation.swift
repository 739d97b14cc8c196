/// Where the address of a post's picture leads.
public enum PictureLocation: Hashable, Sendable {
    /// Somewhere that a browser can follow.
    case web
    case stored(StoredPicture)
    /// A path on this computer, as it was written.
    case file(path: String)

    public init(address: String) {
        if let picture = StoredPicture(address: address) {
            self = .stored(picture)
        } else if address.hasPrefix("file://") {
            self = .file(path: String(address.dropFirst("file://".count)))
        } else if address.isEmpty || Self.webPrefixes.contains(where: address.lowercased().hasPrefix) {
            self = .web
        } else {
            self = .file(path: address)
        }
    }

    private static let webPrefixes: [String] = ["http://", "https://", "//", "data:", "/wp-content/"]
}
