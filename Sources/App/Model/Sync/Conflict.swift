/// Changes by two sides that cannot both hold. Both are kept until the person chooses.
public enum Conflict: Hashable, Sendable {
    public struct Field: Hashable, Sendable {
        public let name: FieldName
        public let mine: FieldValue
        public let theirs: FieldValue

        public init(name: FieldName, mine: FieldValue, theirs: FieldValue) {
            self.name = name
            self.mine = mine
            self.theirs = theirs
        }
    }

    case fields([Field])
    /// The server deleted what the person edited.
    case deletedThere
    /// The person deleted what was edited on the server.
    case deletedHere
}
