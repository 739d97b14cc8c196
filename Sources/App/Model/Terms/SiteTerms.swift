/// The categories and tags that an account has, and what a name that a person has typed means among them.
public struct SiteTerms: Hashable, Sendable {
    public enum Meaning: Hashable, Sendable {
        /// The site has it, under this spelling.
        case known(String)
        /// Sending it makes it.
        case new
        /// These categories all have that name, under different parents.
        case ambiguous([String])
    }

    /// Spelt as `CategoryPath` spells them, and sorted, so each follows its parent.
    public let categories: [String]
    public let tags: [String]
    /// Whether a new name is made on a site. If not, it is only a word on a post and needs no question.
    public let areOnSite: Bool

    public init(categories: [String] = [], tags: [String] = [], areOnSite: Bool = false) {
        self.categories = categories
        self.tags = tags
        self.areOnSite = areOnSite
    }

    public func meaning(ofCategory name: String) -> Meaning {
        let matches = CategoryPath.matches(of: name, among: categories)
        guard let first = matches.first else { return .new }
        return matches.count == 1 ? .known(first) : .ambiguous(matches)
    }

    public func meaning(ofTag name: String) -> Meaning {
        if tags.contains(name) { return .known(name) }
        return tags.first { $0.lowercased() == name.lowercased() }.map(Meaning.known) ?? .new
    }

    /// The categories that sending the edit would make on the site.
    public func newCategories(in post: PostContent, editedFrom old: PostContent) -> [String] {
        post.categories.filter { areOnSite && !old.categories.contains($0) && meaning(ofCategory: $0) == .new }
    }

    /// The tags that sending the edit would make on the site.
    public func newTags(in post: PostContent, editedFrom old: PostContent) -> [String] {
        post.tags.filter { areOnSite && !old.tags.contains($0) && meaning(ofTag: $0) == .new }
    }

    /// The post with each name that the edit adds spelt as the site has it, and none twice.
    public func respelling(_ post: PostContent, editedFrom old: PostContent) throws(AmbiguousCategory) -> PostContent {
        guard areOnSite else { return post }
        var result = post
        result.categories = []
        for name in post.categories {
            var spelling = name
            switch old.categories.contains(name) ? .new : meaning(ofCategory: name) {
            case .known(let known): spelling = known
            case .ambiguous(let choices): throw AmbiguousCategory(name: name, choices: choices)
            case .new: break
            }
            if !result.categories.contains(spelling) { result.categories.append(spelling) }
        }
        result.tags = []
        for name in post.tags {
            var spelling = name
            if !old.tags.contains(name), case .known(let known) = meaning(ofTag: name) { spelling = known }
            if !result.tags.contains(spelling) { result.tags.append(spelling) }
        }
        return result
    }
}

/// A name that several categories have.
public struct AmbiguousCategory: Error, Hashable, CustomStringConvertible {
    let name: String
    let choices: [String]

    public init(name: String, choices: [String]) {
        self.name = name
        self.choices = choices
    }

    public var description: String {
        "Several categories are called “\(name)”. Name one: \(choices.map { "“\($0)”" }.joined(separator: " or "))."
    }
}
