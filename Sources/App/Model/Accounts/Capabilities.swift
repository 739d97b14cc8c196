/// What an account's server can hold, as data. Whatever is not named here stays on this computer.
public struct Capabilities: Hashable, Codable, Sendable {
    public struct Support: Hashable, Codable, Sendable {
        /// The fields that the server keeps. A pull changes no others, and an edit to others is not sent.
        public var fields: Set<FieldName>
        public var isWritable: Bool

        public init(fields: Set<FieldName>, isWritable: Bool) {
            self.fields = fields
            self.isWritable = isWritable
        }
    }

    public var kinds: [ItemKind: Support]

    public init(_ kinds: [ItemKind: Support] = [:]) {
        self.kinds = kinds
    }

    public subscript(kind: ItemKind) -> Support? { kinds[kind] }
}
