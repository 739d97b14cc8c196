/// A picture that a post names, in its body or as its featured image.
public struct PostPicture: Hashable, Sendable {
    public let address: String
    /// What is said of it to those who cannot see it.
    public let description: String

    public init(address: String, description: String = "") {
        self.address = address
        self.description = description
    }

    public var location: PictureLocation { PictureLocation(address: address) }

    /// Whether it is a path on this computer, and so has not been copied in.
    public var isFile: Bool {
        if case .file = location { true } else { false }
    }
}

/// A post names pictures that Postern does not have, and would show them broken.
public struct MissingPictures: Error, Hashable, CustomStringConvertible {
    public let addresses: [String]

    public init(addresses: [String]) {
        self.addresses = addresses
    }

    public var description: String {
        "The post cannot go to the site, as Postern does not have \(addresses.count == 1 ? "its picture" : "its pictures") "
            + "\(addresses.joined(separator: ", ")). Edit the post and insert it again: as the whole path of a "
            + "\(PictureType.names) file, or as a web address."
    }
}
