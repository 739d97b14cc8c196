/// The keys that a post has kept from a file. They are read and written again, since a backup could have put any text there.
struct KeptKeys {
    let members: [FrontMatterValue.Member]

    init(_ text: String?) {
        guard let text else {
            members = []
            return
        }
        let entries = try? YAMLReader.entries(in: text, firstLine: 1)
        members = entries.map(FrontMatter.members) ?? [FrontMatterValue.Member("frontMatter", .text(text))]
    }

    /// Those that can stand beside every field, since no field goes by their name.
    var unreserved: [FrontMatterValue.Member] { members.filter { PostKeys.Key(rawValue: $0.key.lowercased()) == nil } }
}
