import PosternModel
import Testing

struct TermTests {
    private let terms = SiteTerms(
        categories: ["Art > Bread", "Food", "Food > Bread", "Food > Soup", "Food, Drink & Life", "Soup"],
        tags: ["Rye"], areOnSite: true)

    @Test(arguments: [["Food"], ["Food", "Bread"], ["a > b", ">"], [#"\> x"#, "1>2"], ["Food, Drink & Life", "é"]])
    func `a path is read back as it was spelt`(names: [String]) {
        #expect(CategoryPath(CategoryPath(names: names).description).names == names)
    }

    @Test func `a name that starts with a combining mark stays apart from what is before it`() {
        let names = ["Food", "\u{5BD}", "\u{301}a, b", "Bread"]
        #expect(CategoryPath(CategoryPath(names: names).description).names == names)
        #expect(NameList.names(in: NameList.line(of: names)) == names)
    }

    @Test func `a name without its parent finds its category if there is only one`() {
        #expect(CategoryPath.matches(of: "bread", among: ["Food > Bread", "Shortbread"]) == ["Food > Bread"])
        #expect(terms.meaning(ofCategory: "Soup") == .known("Soup"))
        #expect(terms.meaning(ofCategory: "food > bread") == .known("Food > Bread"))
        #expect(terms.meaning(ofCategory: "Bread") == .ambiguous(["Art > Bread", "Food > Bread"]))
        #expect(terms.meaning(ofCategory: "Art > Soup") == .new)
    }

    @Test func `a name that format 1 stored with a sign in it is not taken for a path`() {
        #expect(CategoryPath.matches(of: "a > b", among: [#"a \> b"#]) == [#"a \> b"#])
    }

    @Test func `only what an edit adds and the site lacks is new`() throws {
        var old = PostContent()
        old.categories = ["Gone"]
        var post = old
        post.categories += ["food", "Food", "Baking"]
        post.tags = ["rye", "spelt"]
        #expect(terms.newCategories(in: post, editedFrom: old) == ["Baking"])
        #expect(terms.newTags(in: post, editedFrom: old) == ["spelt"])
        let respelt = try terms.respelling(post, editedFrom: old)
        #expect(respelt.categories == ["Gone", "Food", "Baking"])
        #expect(respelt.tags == ["Rye", "spelt"])
    }

    @Test(arguments: [["Food, Drink & Life", "Baking"], [#""Quoted""#, #"a "b", c"#], ["one"], []])
    func `names with commas and quotes come back from a line`(names: [String]) {
        #expect(NameList.names(in: NameList.line(of: names)) == names)
    }

    @Test func `a known name needs no quotes`() {
        let names = NameList.names(in: "food, drink & life, Baking,, \"open", known: terms.categories)
        #expect(names == ["Food, Drink & Life", "Baking", "\"open"])
    }
}
