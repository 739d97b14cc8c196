/// An element of an XML document, with all that is in it.
public struct XMLTree: Hashable, Sendable {
    /// An element's name. Prefixes differ between servers, so only the namespace that they stand for is kept.
    public struct Name: Hashable, Sendable {
        public let local: String
        public let namespace: String

        public init(_ local: String, in namespace: String = "") {
            self.local = local
            self.namespace = namespace
        }
    }

    public static let depthLimit: Int = 100
    public static let sizeLimit: Int = 256 << 20

    public let name: Name
    /// By local name.
    public internal(set) var attributes: [String: String] = [:]
    public internal(set) var children: [XMLTree] = []
    /// The text directly inside, CDATA included.
    public internal(set) var text: String = ""
    /// Whether ``text`` held what XML forbids. Control characters are kept; bytes that are not UTF-8 become U+FFFD.
    public internal(set) var isRepaired: Bool = false

    /// Reads a UTF-8 document and gives its root. One that is cut short is refused, never taken for complete.
    public static func parse(_ bytes: some Collection<UInt8>) throws(XMLError) -> XMLTree {
        guard bytes.count <= sizeLimit else { throw .tooLarge }
        return try XMLTreeBuilder.root(of: ForbiddenText.hiding(in: bytes))
    }

    /// The first child of that name.
    public subscript(name: Name) -> XMLTree? { children.first { $0.name == name } }

    public func children(named name: Name) -> [XMLTree] { children.filter { $0.name == name } }
}
