import PosternModel

extension Parser {
    func readTags(_ text: String) throws {
        let change = TagChange(typed: text)
        let tags = change.applied(to: ["kept"])
        try require(!tags.contains(""), "no tag is empty")
        try require(Set(change.applied(to: tags)) == Set(tags), "making the same change again changes nothing")
    }
}
