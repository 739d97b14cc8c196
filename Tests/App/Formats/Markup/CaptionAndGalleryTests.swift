import PosternMarkup
import Testing

struct CaptionAndGalleryTests {
    private func image(_ name: String, caption: String? = nil) -> String {
        let caption = caption.map { #"<figcaption class="wp-element-caption">\#($0)</figcaption>"# } ?? ""
        return block(
            "image", "",
            #"<figure class="wp-block-image"><img src="/\#(name).jpg" alt="\#(name)"/>\#(caption)</figure>"#)
    }

    private func gallery(_ images: String) -> String {
        let classes = "wp-block-gallery has-nested-images columns-default is-cropped"
        return block("gallery", #"{"linkTo":"none"}"#, #"<figure class="\#(classes)">\#(images)</figure>"#)
    }

    @Test(arguments: [
        ("The *first* loaf", "The <em>first</em> loaf"), ("By [Bo](/bo)", #"By <a href="/bo">Bo</a>"#),
        ("1. Rye & 2 * 3", "1. Rye &amp; 2 * 3"), (#"\\*Not\\* so"#, "*Not* so"),
        ("<mark>Hot</mark>", "<mark>Hot</mark>"),
    ])
    func `a caption is Markdown, both ways`(title: String, caption: String) {
        let source = "![a](/a.jpg \"\(title)\")\n"
        #expect(Markdown.blocks(from: source) == image("a", caption: caption))
        #expect(markdown(of: image("a", caption: caption)) == source)
    }

    @Test func `a link in a caption keeps its attributes`() {
        let html = image("a", caption: #"By <a href="/bo" target="_blank">Bo</a>"#)
        #expect(editing(html, "By", to: "From") == html.replacing("By", with: "From"))
    }

    @Test func `a caption shows in a classic post, and reads back as it was typed`() {
        let typed = #"![New](a.jpg "A *fine* one")"#
        let figure =
            #"<figure class="wp-caption alignnone"><img src="a.jpg" alt="New"/>"#
            + #"<figcaption class="wp-caption-text">A <em>fine</em> one</figcaption></figure>"#
        #expect(editing("One", "One", to: "One\n\n" + typed) == post("One", figure))
        #expect(markdown(of: post("One", figure)) == "One\n\n\(typed)\n")
    }

    @Test func `a classic picture that gets a caption keeps its attributes, and an old title stays one`() {
        let html = #"<img class="alignleft wp-image-7" src="/a.jpg" alt="Rye" title="Tip" />"#
        #expect(editing(html, "Rye", to: "Oat") == html.replacing("Rye", with: "Oat"))
        #expect(
            editing(html, "Tip", to: "Warm")
                == #"<figure class="wp-caption alignleft"><img class="wp-image-7" src="/a.jpg" alt="Rye" />"#
                + #"<figcaption class="wp-caption-text">Warm</figcaption></figure>"#)
    }

    @Test func `pictures on adjacent lines are a gallery, which is then one unit`() {
        let html = gallery(post(image("a"), image("b", caption: "Warm")))
        #expect(Markdown.blocks(from: "![a](/a.jpg)\n![b](/b.jpg \"Warm\")") == html)
        #expect(markdown(of: html).wholeMatch(of: /<!-- block \w+ Gallery: .* -->\n/) != nil)
    }

    @Test(arguments: [" ", "\\\n", "\nand "])
    func `pictures on one line, or among words, are a paragraph`(between: String) {
        #expect(Markdown.blocks(from: "![a](/a.jpg)\(between)![b](/b.jpg)")?.hasPrefix("<!-- wp:paragraph") == true)
    }

    @Test func `a picture that joins a gallery keeps its id`() {
        let known = block(
            "image", #"{"id":7}"#,
            #"<figure class="wp-block-image"><img src="/a.jpg" alt="a" class="wp-image-7"/></figure>"#)
        #expect(editing(post(known, image("b")), "\n\n", to: "\n") == gallery(post(known, image("b"))))
    }

    @Test func `in a classic post the pictures stand together, and no caption is hidden`() {
        let row = #"<img src="/a.jpg" alt="a"/> <img src="/b.jpg" alt="b"/>"#
        #expect(editing("One", "One", to: "![a](/a.jpg)\n![b](/b.jpg)") == row)
        #expect(editing("One", "One", to: "![a](/a.jpg)\n![b](/b.jpg \"Warm\")").contains(">Warm</figcaption>"))
    }
}
