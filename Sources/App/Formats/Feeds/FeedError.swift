import PosternXML

/// Why a feed or a list of feeds cannot be read.
public enum FeedError: Error, Hashable, CustomStringConvertible {
    /// A web page, or any other text that is no feed.
    case notAFeed
    case notOPML
    case empty
    case cutShort
    case malformed(line: Int)
    case rssInJSON
    case tooLarge, tooManyItems, tooManyNodes, tooDeep, entitiesTooLarge

    public static let sizeLimit: Int = 64 << 20
    public static let itemLimit: Int = 50_000
    /// JSON has the same limit.
    public static let depthLimit: Int = LooseXML.depthLimit

    init(_ error: LooseXMLError, otherRoot: FeedError) {
        self =
            switch error {
            case .otherRoot: otherRoot
            case .cutShort: .cutShort
            case .malformed(let line): .malformed(line: line)
            case .tooDeep: .tooDeep
            case .tooManyNodes: .tooManyNodes
            case .entitiesTooLarge: .entitiesTooLarge
            }
    }

    public var description: String {
        switch self {
        case .notAFeed: "This is a web page or some other file, not a feed. Look on the site for its feed's address."
        case .notOPML: "This is not an OPML file. Export your feeds from the other reader as OPML."
        case .empty: "It is empty. Try again later."
        case .cutShort: "It is cut short, so none of it was read. Try again with a whole copy."
        case .malformed(let line): "It is malformed at line \(line). Whoever made it has to correct it."
        case .rssInJSON: "This is RSS-in-JSON, which Postern does not read. Follow the site's RSS feed instead."
        case .tooLarge: "It is larger than \(Self.sizeLimit >> 20) MB, which is the most that Postern reads."
        case .tooManyItems: "It has more than \(Self.itemLimit) items, which is the most that Postern reads."
        case .tooManyNodes: "It has a million or more elements and values, which is more than Postern reads."
        case .tooDeep: "It is nested more than \(Self.depthLimit) levels deep, which is the most that Postern reads."
        case .entitiesTooLarge: "It defines entities that nest too deeply or grow too large, so it was not read."
        }
    }
}
