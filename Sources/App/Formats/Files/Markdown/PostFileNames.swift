import PosternModel

/// Gives each post of an export a name of its own, of letters, digits and hyphens only, so none leads out of the folder.
public struct PostFileNames {
    private static let byteLimit: Int = 80

    /// In lower case and without `.md`.
    private var taken: Set<String>
    /// The last number that was put after each name.
    private var counts: [String: Int] = [:]

    /// - Parameter taken: What the folder holds already.
    public init(taken: [String]) {
        // To Hugo, a folder that has an `index.md` is one page.
        self.taken = Set((taken + ["index"]).map(Self.stem))
    }

    /// A name without an ending, made from the slug or else the title.
    public mutating func claim(for post: PostContent) -> String {
        let words = (post.slug?.percentDecoded ?? post.title).lowercased().unicodeScalars.prefix(Self.byteLimit)
            .split { !$0.properties.isAlphabetic && !("0"..."9").contains($0) }
        var base = words.map { String($0) }.joined(separator: "-")
        while base.utf8.count > Self.byteLimit { base.unicodeScalars.removeLast() }
        if base.isEmpty { base = "post" }
        var name = base
        while !taken.insert(name).inserted {
            counts[base, default: 1] += 1
            name = "\(base)-\(counts[base, default: 1])"
        }
        return name
    }

    /// The file is about to be removed.
    public mutating func free(_ fileName: String) { taken.remove(Self.stem(of: fileName)) }

    private static func stem(of fileName: String) -> String {
        String(fileName.hasSuffix(".md") ? fileName.dropLast(".md".count) : fileName[...]).lowercased()
    }
}
