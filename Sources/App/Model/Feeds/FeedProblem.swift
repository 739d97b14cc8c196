/// Why a feed could not be fetched.
public struct FeedProblem: Error, Hashable, Sendable, CustomStringConvertible {
    /// Each raw value is stored, and is short enough for the sidebar.
    public enum Kind: String, FieldConvertible, Sendable {
        case offline, slow, missing, gone, locked, busy, refused, broken
    }

    public let kind: Kind
    /// What happened and what to do.
    public let description: String

    public init(_ kind: Kind, _ description: String) {
        self.kind = kind
        self.description = description
    }
}
