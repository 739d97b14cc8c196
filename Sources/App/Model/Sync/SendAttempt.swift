/// A write that has begun and whose outcome is not known. It is stored before the request leaves, so it outlasts a
/// crash.
public struct SendAttempt: Hashable, Codable, Sendable {
    public enum Kind: String, Codable, Sendable {
        case create, update, delete
    }

    /// These names are in stored databases.
    private enum CodingKeys: String, CodingKey {
        case kind, record, claimedID
        case mayHaveArrived = "isDoubtful"
    }

    public let kind: Kind
    /// The item as it was when it was sent.
    public let record: ItemRecord
    /// False when the failure suggests that the request never got through.
    public var mayHaveArrived: Bool = true
    /// The id that the server says it gave the item, until reading it back has shown that to be true.
    public var claimedID: String?

    public init(_ kind: Kind, of content: some ItemContent) {
        self.kind = kind
        record = content.record
    }
}
