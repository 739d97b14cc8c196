/// Why a to-do cannot go where it was asked to.
public enum OutlineRefusal: Error, CustomStringConvertible {
    case notInView
    case severalMoved
    case nothingAbove
    case otherAccount(parent: String)
    case cycle(parent: String)

    public var description: String {
        switch self {
        case .notInView: "Only an open to-do can be moved or indented."
        case .severalMoved: "Only one can be moved at a time."
        case .nothingAbove: "There is no to-do above it at the same level, to put it beneath."
        case .otherAccount(let parent): "\(parent.quoted) is in another account. Move the to-do there first."
        case .cycle(let parent): "\(parent.quoted) would be a part of itself. Choose another parent."
        }
    }
}
