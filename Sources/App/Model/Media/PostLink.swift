/// A link in a post's body.
public struct PostLink: Hashable, Sendable {
    public enum Target: Hashable, Sendable {
        /// A web address, a place in the page, or anything else that is no file.
        case elsewhere
        case file
        /// A path from the root, which may be that of the site or of this computer.
        case fileOrPage
    }

    public static let pictureExtensions: [String] = ["jpeg"] + PictureType.allCases.map(\.fileExtension)

    public let address: String

    public init(address: String) {
        self.address = address
    }

    public var target: Target {
        if address.hasPrefix("file://") { return .file }
        let hasScheme = address.prefix { !"/?#".contains($0) }.contains(":")
        guard PictureLocation(address: address) != .web, !hasScheme, !path.isEmpty, !path.hasSuffix("/") else {
            return .elsewhere
        }
        return address.hasPrefix("/") ? .fileOrPage : .file
    }

    /// The address without its query or fragment.
    public var path: String { String(address.prefix { $0 != "?" && $0 != "#" }) }

    /// Whether its name is a picture's.
    public var hasPictureName: Bool { Self.pictureExtensions.contains { address.lowercased().hasSuffix(".\($0)") } }

    /// Whether it surely leads to a picture, here or on the web.
    public var leadsToPicture: Bool { hasPictureName && (target == .file || !PostPicture(address: address).isFile) }
}
