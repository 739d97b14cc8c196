/// A picture of which Postern keeps a copy. Until a site has it, a post names it as `postern:KEY/loaf.jpg`.
public struct StoredPicture: Hashable, Sendable {
    public static let scheme: String = "postern:"
    /// In hexadecimal digits.
    public static let keyLength: Int = 20
    private static let stemLimit: Int = 50
    private static let latinSpellings: [Character: String] = ["æ": "ae", "œ": "oe", "þ": "th", "ð": "d"]

    /// A hash of its bytes, so one picture has one key however often and under whatever name it is added.
    public let key: String
    public let type: PictureType
    /// Its file's name without the extension: only letters, digits, hyphens and underscores.
    public let stem: String

    /// - Parameter fileName: Any text. It is made fit for an address and for a file.
    public init(key: String, type: PictureType, fileName: String) {
        let stem = fileName[..<(fileName.lastIndex(of: ".") ?? fileName.endIndex)]
        let words = stem.unicodeScalars.prefix(Self.stemLimit).split { !Self.isAllowedInName($0) }.map { String($0) }
        self.key = key
        self.type = type
        self.stem = words.isEmpty ? "picture" : words.joined(separator: "-")
    }

    /// Nil unless the address is one that Postern could have made.
    public init?(address: String) {
        guard address.hasPrefix(Self.scheme) else { return nil }
        let parts = address.percentDecoded.dropFirst(Self.scheme.count).split(separator: "/").map(String.init)
        guard parts.count == 2, parts[0].count == Self.keyLength, parts[0].allSatisfy("0123456789abcdef".contains),
            let type = PictureType.allCases.first(where: { parts[1].hasSuffix(".\($0.fileExtension)") })
        else { return nil }
        self.init(key: parts[0], type: type, fileName: parts[1])
        guard name == parts[1] else { return nil }
    }

    /// A name for its file, which cannot lead out of a folder.
    public var name: String { "\(stem).\(type.fileExtension)" }

    /// Its name without accents, for a header. The key stands in for letters that have no such spelling.
    public var asciiName: String {
        guard !stem.allSatisfy(\.isASCII) else { return name }
        let folded = Folding.folded(stem).map { Self.latinSpellings[$0] ?? String($0) }.joined()
        let words = folded.split { !$0.isASCII || $0 == "-" }
        let parts = folded.allSatisfy(\.isASCII) && !words.isEmpty ? words : words + [key[...]]
        return "\(parts.joined(separator: "-")).\(type.fileExtension)"
    }

    public var address: String { "\(Self.scheme)\(key)/\(name)" }

    private static func isAllowedInName(_ scalar: Unicode.Scalar) -> Bool {
        // A Mac writes an accent apart from its letter.
        scalar.properties.isAlphabetic || (0x300...0x36F).contains(scalar.value)
            || "0123456789_".unicodeScalars.contains(scalar)
    }
}
