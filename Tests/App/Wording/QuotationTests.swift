import PosternModel
import PosternWording
import Testing

struct QuotationTests {
    @Test func `only an ampersand that could start an entity is escaped`() {
        var post = PostContent()
        post.title = "Rye"
        post.format = .text
        post.body = "Salt &amp; water"
        #expect(post.quotation(from: "Crumb & Crust") == "From Rye, by Crumb & Crust:\n\n> Salt \\&amp; water\n\n")
    }
}
