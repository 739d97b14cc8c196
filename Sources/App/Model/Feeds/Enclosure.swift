/// A file that comes with an article, such as a podcast's episode.
public struct Enclosure: Hashable, Sendable {
    public var url: String
    /// Its media type, as the feed gives it.
    public var type: String?

    public init(url: String, type: String? = nil) {
        self.url = url
        self.type = type
    }

    public var isImage: Bool { type?.prefix { $0 != "/" }.lowercased() == "image" }
}

/// An article's enclosures as one field. They are stored one to a line, with a tab between the address and the type.
public struct Enclosures: RandomAccessCollection, ExpressibleByArrayLiteral, Hashable, FieldConvertible, Sendable {
    private let all: [Enclosure]

    public init(_ all: [Enclosure]) { self.all = all }

    public init(arrayLiteral all: Enclosure...) { self.all = all }

    public init?(fieldValue: FieldValue) {
        guard let lines = [String](fieldValue: fieldValue) else { return nil }
        all = lines.map { line in
            let parts = line.unicodeScalars.split(separator: "\t", maxSplits: 1).map { String($0) }
            return Enclosure(url: parts.first ?? "", type: parts.dropFirst().first)
        }
    }

    public var fieldValue: FieldValue {
        all.map { $0.url.filter { $0 != "\t" } + "\t" + ($0.type ?? "") }.fieldValue
    }

    public var startIndex: Int { all.startIndex }
    public var endIndex: Int { all.endIndex }

    public subscript(index: Int) -> Enclosure { all[index] }
}
