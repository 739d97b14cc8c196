import PosternModel
import PosternText

extension Document {
    /// Reads a body in time linear in its length. What cannot be understood is kept as text, and ``flaw`` says so.
    /// - Parameter base: The address that relative links start from.
    public init(source: String, format: TextFormat, base: String?) {
        switch format {
        case .text:
            self.init(plainText: source)
        case .html:
            self.init(html: StandIns.html(showing: source), base: base)
        case .markdown:
            if let html = Markdown.html(from: source) {
                self.init(html: StandIns.html(showing: html), base: base)
            } else {
                self.init(plainText: source)
                flaw = .tooComplex
            }
        }
    }

    /// The words of a piece of HTML, such as a title, on one line and with entities decoded once.
    public static func plainText(ofHTML html: String) -> String {
        guard html.hasMarkup else { return html.oneLine.trimmed }
        let stretches = Document(html: html, base: nil).blocks.flatMap { block -> [[Run]] in
            switch block.content {
            case .text(let runs), .heading(_, let runs), .code(let runs): [runs]
            case .table(let rows, _): Array(rows.joined())
            case .rule: []
            }
        }
        return stretches.map { $0.map(\.text).joined().oneLine }.joined(separator: " ")
    }

    private init(html: String, base: String?) {
        let base = base.flatMap(HTTPURL.init)
        let tidy = TidyHTML(html, isFlattened: false)
        if let blocks = HTMLParser.blocks(of: tidy, base: base) {
            self.init(blocks: blocks, flaw: tidy.isBroken ? .brokenMarkup : nil)
        } else {
            let blocks = HTMLParser.blocks(of: TidyHTML(html, isFlattened: true), base: base)
            self.init(blocks: blocks ?? Document(plainText: html).blocks, flaw: .tooComplex)
        }
    }
}
