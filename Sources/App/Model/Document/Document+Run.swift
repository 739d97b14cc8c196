extension Document {
    /// A stretch of text with one look and at most one link. A line feed in it breaks the line.
    public struct Run: Hashable, Sendable {
        public var text: String
        public var traits: Traits
        public var link: String?
        /// The address of the picture that the text stands for.
        public var picture: String?

        public init(_ text: String, traits: Traits = [], link: String? = nil, picture: String? = nil) {
            self.text = text
            self.traits = traits
            self.link = link
            self.picture = picture
        }
    }

    public struct Traits: OptionSet, Hashable, Sendable {
        public let rawValue: UInt8

        public init(rawValue: UInt8) {
            self.rawValue = rawValue
        }

        public static let strong: Traits = Traits(rawValue: 1 << 0)
        public static let emphasized: Traits = Traits(rawValue: 1 << 1)
        public static let underlined: Traits = Traits(rawValue: 1 << 2)
        public static let struck: Traits = Traits(rawValue: 1 << 3)
        public static let code: Traits = Traits(rawValue: 1 << 4)
        /// Words that stand for something a terminal cannot show, such as an image.
        public static let placeholder: Traits = Traits(rawValue: 1 << 5)
        /// A superscript, such as the mark of a footnote. Its text starts with a caret.
        public static let raised: Traits = Traits(rawValue: 1 << 6)
    }
}
