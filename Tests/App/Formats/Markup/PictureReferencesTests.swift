import PosternMarkup
import PosternModel
import Testing

struct PictureReferencesTests {
    private let source = """
        ![A *loaf*](./a.jpg "T") `![no](./a.jpg)` [file](./a.jpg)\r
        [![b](<my b.png>)](<my b.png>) ![c][ref] <img alt='d' src='d&amp;.gif'> <!-- ![no](./a.jpg) -->

            ![no](./a.jpg)

        > [ref]: c\\(1\\).jpg
        """

    @Test func `pictures in Markdown are found by the parser`() {
        let pictures = PictureReferences.pictures(in: source, format: .markdown)
        #expect(pictures.map(\.address) == ["./a.jpg", "my b.png", "c(1).jpg", "d&.gif"])
        #expect(pictures.map(\.description) == ["A loaf", "b", "c", "d"])
    }

    @Test func `only the addresses of pictures are replaced in Markdown`() {
        let addresses = ["./a.jpg": "x:a b", "my b.png": "x:b", "c(1).jpg": "x:c", "d&.gif": "x:d"]
        let replaced = PictureReferences.replacing(
            in: source, format: .markdown, with: addresses.mapValues { .init(address: $0) })
        let expected = source.replacing("./a.jpg", with: "<x:a b>", maxReplacements: 1)
            .replacing("my b.png", with: "x:b").replacing("c\\(1\\).jpg", with: "x:c").replacing(
                "d&amp;.gif", with: "x:d")
        #expect(replaced == expected)
    }

    @Test func `an image block gets its id as the block editor writes it`() throws {
        let html = try #require(Markdown.blocks(from: "![a](x:1)\n\n`x:1` ![b](x:1)"))
        let replaced = PictureReferences.replacing(
            in: html, format: .html, with: ["x:1": .init(address: "https://a.test/a.jpg", mediaID: 7)])
        let figure =
            #"<figure class="wp-block-image"><img src="https://a.test/a.jpg" alt="a" class="wp-image-7"/></figure>"#
        let inline = #"<code>x:1</code> <img src="https://a.test/a.jpg" alt="b" class="wp-image-7"/>"#
        #expect(PictureReferences.pictures(in: html, format: .html).map(\.description) == ["a", "b"])
        #expect(replaced == post(block("image", #"{"id":7}"#, figure), paragraph(inline)))
    }

    @Test func `code that follows a bracket and a colon is still code`() {
        let source = "![a](a.jpg) as in [1]:\n\n```\n![no](a.jpg) ![no](b.jpg)\n```"
        let replaced = PictureReferences.replacing(
            in: source, format: .markdown, with: ["a.jpg": .init(address: "x:a")])
        #expect(PictureReferences.pictures(in: source, format: .markdown).map(\.address) == ["a.jpg"])
        #expect(replaced == source.replacing("a.jpg", with: "x:a", maxReplacements: 1))
    }

    @Test func `plain text has no pictures`() {
        #expect(PictureReferences.pictures(in: "![a](b) <img src=c>", format: .text).isEmpty)
    }
}
