import PosternModel

/// Why a picture that a post names could not be copied in. The post keeps the address as it was written.
public struct PictureProblem: Error, Hashable, CustomStringConvertible {
    public enum Reason: Hashable, Sendable {
        case missing(path: String)
        case unreadable(String)
        case notAPicture
        case tooLarge
        case notTaken(site: String)
    }

    public let address: String
    public let reason: Reason

    public var description: String {
        switch reason {
        case .missing(let path): "There is no picture at \(path). Put it there or correct the path, and save again."
        case .unreadable(let reason): "The picture \(address) cannot be read: \(reason). Mend that, and save again."
        case .notAPicture: "\(address) is not a \(PictureType.names) picture. Convert it, and save again."
        case .tooLarge:
            "\(address) is larger than \(PictureIntake.byteLimit >> 20) MB. Make it smaller, and save again."
        case .notTaken(let site): "\(site) takes no pictures from you. Give a web address in place of \(address)."
        }
    }
}
