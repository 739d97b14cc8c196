import PosternModel
import PosternPresentation

/// Turns documents into paragraphs, and numbers their links on from one document to the next.
public struct DocumentLayout {
    /// Deeper levels would leave no room for the text.
    private static let indentLimit = 12

    /// Link number n leads to `links[n - 1]`.
    public private(set) var links: [String] = []
    /// Each picture once, in order.
    public private(set) var pictures: [Page.Picture] = []
    private var numbers: [String: Int] = [:]
    private var pictureAddresses: Set<String> = []

    public init() {}

    /// Every link so far, under its number.
    public var linkList: [Paragraph] {
        links.enumerated().map { index, link in
            let label = "[\(index + 1)] "
            return Paragraph(
                [Span(link, TextStyle(.link).linking(to: link))], firstPrefix: [Span(label, .secondary)],
                continuationPrefix: [.spaces(label.count)])
        }
    }

    /// - Parameter prefix: Drawn before every line, such as the bar beside a comment.
    public mutating func paragraphs(of document: Document, prefix: [Span] = []) -> [Paragraph] {
        var result: [Paragraph] = []
        if let flaw = document.flaw {
            result = [[Span(flaw.notice, TextStyle(.warning))], []].map { Paragraph($0, firstPrefix: prefix) }
        }
        var previous: [Document.Container]?
        for block in document.blocks {
            let containers = Array(block.containers.suffix(Self.indentLimit))
            if let previous, block.isSpaced {
                let shared = zip(previous, containers).prefix { $0.continued == $1 }.map(\.1)
                result.append(Paragraph([], firstPrefix: prefix + shared.map(\.marker)))
            }
            var paragraph = paragraph(of: block.content)
            paragraph.firstPrefix = prefix + containers.map(\.marker)
            paragraph.continuationPrefix = prefix + containers.map(\.continued.marker)
            result.append(paragraph)
            previous = containers
        }
        return result
    }

    /// A page of `paragraphs`, which were made with this layout, followed by the list of their links.
    func page(of paragraphs: [Paragraph], address: String?) -> Page {
        let list = links.isEmpty ? [] : [.blank] + linkList
        return Page(paragraphs: paragraphs + list, links: links, pictures: pictures, address: address)
    }

    private mutating func paragraph(of content: Document.Content) -> Paragraph {
        switch content {
        case .text(let runs):
            return Paragraph(spans(of: runs, in: .plain))
        case .heading(let level, let runs):
            let marks = Span(String(repeating: "#", count: level) + " ", .secondary)
            return Paragraph(heading: [marks] + spans(of: runs, in: level <= 2 ? .heading : .strong))
        case .code(let runs):
            return Paragraph(spans(of: runs, in: .plain), isPreformatted: true)
        case .table(let rows, let hasHeader):
            let cells = rows.enumerated().map { index, row in
                row.map { spans(of: $0, in: hasHeader && index == 0 ? .strong : .plain) }
            }
            return Paragraph(rows: cells, table: hasHeader ? .headed : .plain)
        case .rule:
            return Paragraph(String(repeating: "─", count: 12), TextStyle(.border))
        }
    }

    private mutating func spans(of runs: [Document.Run], in style: TextStyle) -> [Span] {
        var spans: [Span] = []
        for (index, run) in runs.enumerated() {
            spans.append(Span(run.shownText, run.style(in: style)))
            if let address = run.picture, pictureAddresses.insert(address).inserted {
                pictures.append(Page.Picture(address: address, label: run.text))
            }
            guard let link = run.link, index + 1 == runs.count || runs[index + 1].link != link else { continue }
            // The space keeps a terminal from taking the number for part of an address.
            spans.append(Span(" [\(number(of: link))]", .secondary))
        }
        return spans
    }

    private mutating func number(of link: String) -> Int {
        if let known = numbers[link] { return known }
        links.append(link)
        numbers[link] = links.count
        return links.count
    }
}
