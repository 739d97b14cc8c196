import PosternMarkup

/// A block as WordPress's editor writes it.
func block(_ name: String, _ attributes: String = "", _ content: String) -> String {
    "<!-- wp:\(name) \(attributes.isEmpty ? "" : attributes + " ")-->\n\(content)\n<!-- /wp:\(name) -->"
}

func paragraph(_ text: String) -> String { block("paragraph", "", "<p>\(text)</p>") }

func centred(_ text: String) -> String {
    block("paragraph", #"{"align":"center"}"#, #"<p class="has-text-align-center">\#(text)</p>"#)
}

func item(_ text: String) -> String { block("list-item", "", "<li>\(text)</li>") }

func post(_ blocks: String...) -> String { blocks.joined(separator: "\n\n") }

/// The HTML after a replacement in its Markdown.
func editing(_ html: String, _ old: String, to new: String) -> String {
    let body = EditableBody(html, format: .html)
    return body.body(fromMarkdown: body.markdown.replacing(old, with: new))
}

func markdown(of html: String) -> String { EditableBody(html, format: .html).markdown }
