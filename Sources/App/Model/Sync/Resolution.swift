/// The person's answer to a conflict.
public enum Resolution: Hashable, Sendable {
    /// The value that each field is to have: mine, theirs or a third. Fields left out stay in conflict.
    case values([FieldName: FieldValue])
    /// Keeps the item as it is on this computer.
    case keep
    case delete
}

/// Why an answer to a conflict was not taken.
public enum ResolutionError: Error, Hashable, CustomStringConvertible {
    case conflictChanged
    case wrongValue(FieldName)
    case cannotTakeBoth(FieldName)
    case textNotInConflict
    case markersLeft

    public var description: String {
        switch self {
        case .conflictChanged:
            "That conflict has changed since it was shown, so nothing was chosen. Look at it again."
        case .wrongValue(let field):
            "That is no value for \(field.rawValue). Choose another."
        case .cannotTakeBoth(let field):
            "Both sides changed “\(field.rawValue)”, which can have only one value. Take mine or theirs."
        case .textNotInConflict:
            "That conflict is not within the text, so a new text cannot settle it. Take mine or theirs."
        case .markersLeft:
            "Take out the lines that mark the two versions."
        }
    }
}
