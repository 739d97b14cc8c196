extension Document {
    public struct Block: Hashable, Sendable {
        public var content: Content
        /// Outermost first.
        public var containers: [Container]
        /// Whether an empty line sets the block off from the one before.
        public var isSpaced: Bool

        public init(_ content: Content, containers: [Container] = [], isSpaced: Bool = true) {
            self.content = content
            self.containers = containers
            self.isSpaced = isSpaced
        }
    }

    public enum Content: Hashable, Sendable {
        case text([Run])
        case heading(level: Int, [Run])
        /// Text whose every space counts.
        case code([Run])
        /// Rows of cells. Rows may differ in length.
        case table(rows: [[[Run]]], hasHeader: Bool)
        case rule
    }

    public enum Container: Hashable, Sendable {
        case quote
        /// What a term of a definition list means.
        case definition
        /// An item of a list, numbered unless it has a bullet. Only its first block shows the marker.
        case item(number: Int?, isStart: Bool)
    }
}
