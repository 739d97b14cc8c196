/// A category with those above it, spelt as `Food > Bread`. A `>` that stands alone within a name is written `\>`.
public struct CategoryPath: Hashable, Sendable, CustomStringConvertible {
    public static let separator: String = " > "

    /// The topmost first.
    public let names: [String]

    public init(names: [String]) {
        self.names = names
    }

    public init(_ spelling: String) {
        names = Self.words(in: spelling).split(separator: ">")
            .map { $0.map { Self.isSign($0) ? $0.dropFirst() : $0 }.joined(separator: " ").trimmed }
            .filter { !$0.isEmpty }
    }

    public var description: String {
        names.map { name in
            Self.words(in: name).map { Self.isSign($0) ? "\\\($0)" : String($0) }.joined(separator: " ")
        }.joined(separator: Self.separator)
    }

    /// Its own name.
    public var name: String { names.last ?? "" }

    /// Nil at the top.
    public var parent: CategoryPath? { names.count > 1 ? CategoryPath(names: names.dropLast()) : nil }

    /// The categories that a spelling may mean: the one that is spelt so, or else all whose paths end so. Thus a name
    /// without its parent, as format 1 stored them, still finds its category. Case matters only to break a tie.
    public static func matches(of spelling: String, among known: some Collection<String>) -> [String] {
        if known.contains(spelling) { return [spelling] }
        let wanted = CategoryPath(spelling).names.map { $0.lowercased() }
        guard !wanted.isEmpty else { return [] }
        let paths = known.sorted().map { (spelling: $0, names: CategoryPath($0).names.map { $0.lowercased() }) }
        let whole = paths.filter { $0.names == wanted }
        let endings = paths.filter {
            $0.names.suffix(wanted.count) == wanted[...] || $0.names.last == spelling.lowercased()
        }
        return (whole.isEmpty ? endings : whole).map(\.spelling)
    }

    /// Split by scalar, since a space and a combining mark after it are one character.
    private static func words(in text: String) -> [Substring] {
        text.unicodeScalars.split(separator: " ", omittingEmptySubsequences: false).map(Substring.init)
    }

    /// Whether a word is `>` after any number of backslashes.
    private static func isSign(_ word: Substring) -> Bool { word.drop { $0 == "\\" } == ">" }
}
