import Foundation
import PosternModel
import PosternText
import Testing

struct MarkdownImportTests {
    private static let yaml: String = """
        ---
        Title: "Rye: a loaf é"
        date: 2027-03-01 10:00:00 +0100
        tags:
          - bread
          - 2027
        categories: Food, Home
        draft: true
        cover:
          title: Not this
        slug: rye
        ---
        """
    private static let toml: String = #"""
        +++
        title = "Rye: a loaf \u00e9" # A comment
        date = 2027-03-01T09:00:00Z
        tags = [
          'bread', # Another
          2027,
        ]
        "categories" = ["Food", """Ho\
            me"""]
        draft = true
        cover = { title = "Not this" }
        [slug]
        title = 'Nor this'
        +++
        """#

    private func post(_ text: String, name: String = "rye.md") throws -> PostContent {
        let file = try Imported(text, name: name)
        #expect(file.order == "p")
        return try #require(file.posts.first).content
    }

    @Test(arguments: [yaml, toml], ["\n", "\r\n"])
    func `front matter gives the fields, and stays out of the body`(frontMatter: String, ending: String) throws {
        let text = (frontMatter + "\n\n# Crumb\n\n---\nSlow.\n").replacing("\n", with: ending)
        let post = try post(text, name: "file")
        #expect(post.title == "Rye: a loaf é")
        #expect(post.date == Date(iso: "2027-03-01T09:00Z"))
        #expect(post.tags == ["bread", "2027"])
        #expect(post.categories == ["Food", "Home"])
        #expect(post.status == .draft)
        #expect(post.format == .markdown)
        #expect(post.body == "# Crumb\n\n---\nSlow.\n")
    }

    @Test(arguments: [(yaml, "cover"), (toml, "cover, [slug]")])
    func `keys that are not used are named`(text: String, names: String) throws {
        #expect(try Imported(text, name: "rye.md").notes == ["Kept for a later export, but not used: \(names)."])
    }

    @Test(arguments: [
        ("rye.md", "# Rye loaf\n\nSlow.", "Rye loaf", "Slow.\n"), ("file", "# Rye\n\nSlow.", "Rye", "Slow.\n"),
        ("a.txt", "Rye\n===\nSlow.", "Rye", "Slow.\n"), ("rye.MD", "Slow.\nSour.", "rye", "Slow.\nSour.\n"),
        ("rye.md", "[[Bread]]", "rye", "[[Bread]]\n"), ("rye.md", "|Name|Notes|", "rye", "|Name|Notes|\n"),
    ])
    func `a file without front matter is a draft`(name: String, text: String, title: String, body: String) throws {
        let post = try post(text, name: name)
        #expect(post.title == title)
        #expect(post.body == body)
        #expect(post.status == .draft)
    }

    @Test func `empty front matter and empty values say nothing`() throws {
        #expect(try post("---\n---\nSlow.").body == "Slow.\n")
        #expect(try post("---\ntitle:\ntags: ~\ndate: ''\n---\n").title == "rye")
    }

    @Test func `a list with a remark above it is still to-dos`() throws {
        #expect(try Imported.todos("# Garden\nSow\nReap").count == 3)
        #expect(try Imported("# Garden\n\nSow", name: "todo.txt").todos.count == 2)
    }

    @Test(arguments: [
        ("---\ntitle: Rye\nSlow.", "line 1: the front matter needs a closing ---"),
        ("---\ndraft: no\ntitle: Rye: a loaf\n---", "line 3: the front matter is not YAML"),
        ("---\na: b\nc: \u{1}\n---", "line 3: the front matter is not YAML"),
        ("---\nJust words\n---", "line 2: the front matter should be"),
        ("---\ntitle: A\ntitle: B\n---", "line 3: \"title\" is given twice"),
        ("---\ndate: 03/04/2027\n---", "--dates dmy"), ("---\ndraft: maybe\n---", "should be true or false"),
        ("---\ntags: &a [*a]\n---", "holds itself"), ("---\ntags: [[a]]\n---", "should be a list of texts"),
        ("+++\ntitle = Rye\n+++", "text needs quotes"),
        ("+++\n\ntitle = \"Rye\n+++", "line 3: the front matter is not TOML"),
        ("+++\na = " + String(repeating: "[", count: 9000) + "\n+++", "deeper than 20"),
    ])
    func `a fault is named with its line`(text: String, message: String) {
        let error = #expect(throws: FileError.self) { try Imported(text, name: "rye.md") }
        #expect(error?.description.contains(message) == true, "\(String(describing: error))")
    }

    @Test(arguments: [
        ("![j]({{ site.baseurl }}/assets/j.jpg)", "![j](/assets/j.jpg)"),
        ("![j]({{site.url}}{{ site.baseurl }}j.jpg)", "![j](/j.jpg)"),
        (#"![a]({{ "/a.jpg" | relative_url }})"#, "![a](/a.jpg)"),
        (#"<img src="{{ 'a b.jpg' | prepend: site.baseurl }}">"#, #"<img src="/a%20b.jpg">"#),
        (
            "A\n{{< figure src=\"a.jpg\" alt=\"[A]\"\n  caption=\"\\\"Hot\\\"\" >}} \nB",
            "A\n\n![\\[A\\]](a.jpg \"\\\"Hot\\\"\")\n\nB"
        ),
        ("{{< figure src=/a.jpg link=\"/b\" />}}", "[![](/a.jpg)](/b)"),
        (
            "A\n{% highlight ruby linenos %}\nif a\n\n  {{ b }}\n{% endhighlight %}\nB",
            "A\n```ruby\nif a\n\n  {{ b }}\n```\nB"
        ),
        ("{{< highlight go >}}\n```\n{{< / highlight >}}", "````go\n```\n````"),
        ("- A\n  {% highlight c %}\nb\n  {% endhighlight %}", "- A\n  ```c\n  b\n  ```"),
        ("{%- raw -%}{{ site.url }}/a{% endraw %}", "{{ site.url }}/a"),
        ("`{{ a }}`\n\n~~~\n{{ site.url }}/a\n~~~", "`{{ a }}`\n\n~~~\n{{ site.url }}/a\n~~~"),
    ])
    func `common template tags become Markdown`(text: String, body: String) throws {
        let file = try Imported("---\ntitle: Rye\n---\n" + text, name: "rye.md")
        #expect(file.posts.map(\.content.body) == [body + "\n"])
        #expect(file.notes == [])
    }

    @Test(arguments: [
        "{% include a.html %}", "{{< youtube a >}}", "{{ page.image | relative_url }}", "At {{ site.url }}.",
        "{% highlight c %}", "{{< figure >}}",
    ])
    func `any other template tag stays, and its post is named`(text: String) throws {
        let file = try Imported("---\ntitle: Rye\n---\n" + text, name: "rye.md")
        #expect(file.posts.map(\.content.body) == [text + "\n"])
        #expect(file.notes.first?.hasSuffix("rye.md.") == true)
    }
}
