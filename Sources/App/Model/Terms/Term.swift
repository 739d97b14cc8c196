/// A category or a tag that a site has.
public struct Term: Hashable, Sendable {
    public enum Kind: String, CaseIterable, FieldConvertible, Sendable {
        case category, tag
    }

    public let kind: Kind
    /// The server's id.
    public let id: String
    /// As a post names it. For a category, that is the spelling of its `CategoryPath`.
    public let name: String

    public init(_ kind: Kind, id: String, name: String) {
        self.kind = kind
        self.id = id
        self.name = name
    }
}
