import PosternModel
import PosternXML

/// Turns the elements and text of HTML, as they come, into blocks.
struct BlockBuilder {
    /// What holds inside an open element.
    private struct Scope {
        var role: HTMLRole = .page
        var look = RunBuilder.Look()
        var headingLevel: Int?
        var isCode = false
        /// Whether no element has shaped the text. WordPress keeps such text with its lines and empty lines meant.
        var isBare = true
        var isInFootnotes = false
        /// Whether this is a link from a footnote to somewhere in the page.
        var mayLeadBack = false
        var isHidden = false
    }

    /// What links from a footnote back to its mark, which a terminal cannot follow.
    private static let backArrow: [UInt8] = Array("↩".utf8)

    private let base: HTTPURL?
    private var blocks: [Document.Block] = []
    private var runs = RunBuilder()
    private var scope = Scope()
    private var outerScopes: [Scope] = []
    private var containers: [Document.Container] = []
    /// For each open list, the number of its next item.
    private var lists: [Int?] = []
    private var tables: [TableBuilder] = []
    private var wantsGap = false
    /// The words for open audio or video whose address is still to come.
    private var waitingPlaceholder: String?
    /// How many line feeds have come since the last word.
    private var lineFeeds = 0

    init(base: HTTPURL?) {
        self.base = base
    }

    var depth: Int { outerScopes.count }

    mutating func open(_ role: HTMLRole, attributes: HTMLAttributes) {
        if role.isBlock { endBlock(leavingGap: role.isSpaced) }
        outerScopes.append(scope)
        scope.role = role
        if role.isBlock, role != .quote { scope.isBare = false }
        if role == .division || role == .list(isNumbered: true), attributes.marksFootnotes { startFootnotes() }
        switch role {
        case .inline(let traits): scope.look.traits.formUnion(traits)
        case .link:
            if attributes.marksButton { runs.addSpace() }
            scope.look.link = attributes["href"].flatMap(address)
            scope.mayLeadBack = scope.isInFootnotes && scope.look.link == nil
        case .term: scope.look.traits.insert(.strong)
        case .definition: containers.append(.definition)
        case .heading(let level): scope.headingLevel = level
        case .code:
            scope.isCode = true
            scope.look.traits.insert(.code)
        case .quote: containers.append(.quote)
        case .list(let isNumbered):
            if lists.isEmpty { wantsGap = true }
            lists.append(isNumbered ? attributes["start"].flatMap { Int32($0) }.map(Int.init) ?? 1 : nil)
        case .item: startItem()
        case .table: tables.append(TableBuilder())
        case .row where !tables.isEmpty: tables[tables.count - 1].startRow()
        case .cell(let isHeader) where !tables.isEmpty:
            tables[tables.count - 1].startCell(at: blocks.count, isHeader: isHeader)
        case .rule where !scope.isInFootnotes || blocks.last?.content != .rule: append(.rule)
        case .lineBreak:
            runs.addBreak()
            lineFeeds = 0
        case .quotation: addWord("“".utf8, scope.look)
        case .superscript:
            scope.look.traits.insert(.raised)
            addWord("^".utf8, scope.look)
        case .checkbox where attributes["type"] == "checkbox":
            addWord((attributes["checked"] == nil ? "[ ]" : "[x]").utf8, scope.look)
        case .media(let noun): addPlaceholder(noun, attributes: attributes)
        case .source: addWaitingPlaceholder(link: attributes["src"].flatMap(address))
        default: break
        }
    }

    mutating func close() {
        guard let outer = outerScopes.popLast() else { return }
        if scope.role.isBlock { endBlock(leavingGap: scope.role.isSpaced) }
        switch scope.role {
        case .quote, .item, .definition: containers.removeLast()
        case .media: addWaitingPlaceholder(link: scope.look.link)
        case .list:
            lists.removeLast()
            if lists.isEmpty { wantsGap = true }
        case .table: tables.removeLast().fold(&blocks)
        case .quotation: addWord("”".utf8, scope.look)
        default: break
        }
        scope = outer
    }

    mutating func add(_ text: UnsafeBufferPointer<UInt8>) {
        if scope.mayLeadBack, text.starts(with: Self.backArrow) { scope.isHidden = true }
        if scope.isCode { return runs.add(text, scope.look) }
        var offset = 0
        while offset < text.count {
            let start = offset
            // Single spaces between words need no collapsing, so a whole line is usually taken at once.
            while offset < text.count,
                text[offset] > 0x20
                    || (text[offset] == 0x20 && offset > start && offset + 1 < text.count && text[offset + 1] > 0x20)
            {
                offset += 1
            }
            if offset > start {
                addWord(text[start..<offset], scope.look)
            } else {
                addSpace(isLineFeed: text[offset] == 0x0A)
                offset += 1
            }
        }
    }

    mutating func finish() -> [Document.Block] {
        while depth > 0 { close() }
        endBlock(leavingGap: false)
        return blocks
    }

    private mutating func addWord(_ bytes: some Sequence<UInt8>, _ look: RunBuilder.Look) {
        guard !scope.isHidden else { return }
        addWaitingPlaceholder(link: scope.look.link)
        lineFeeds = 0
        runs.add(bytes, look)
    }

    private mutating func addSpace(isLineFeed: Bool) {
        guard isLineFeed, scope.isBare else { return runs.addSpace() }
        lineFeeds += 1
        if lineFeeds == 1 { runs.endLine() } else { endBlock(leavingGap: !runs.isEmpty) }
    }

    private mutating func addPlaceholder(_ noun: String, attributes: HTMLAttributes) {
        // A page that loads its media late keeps the real address in `data-src`.
        let source = ["src", "data", "data-src"].compactMap { attributes[$0].flatMap(address) }.first
        let text = attributes.mediaDescription.map { "[\(noun): \($0)]" } ?? "[\(noun)]"
        if noun == "image" {
            addWord(text.utf8, RunBuilder.Look(traits: .placeholder, link: scope.look.link ?? source, picture: source))
        } else {
            addWaitingPlaceholder(link: nil)
            waitingPlaceholder = text
            if let source { addWaitingPlaceholder(link: source) }
        }
    }

    private mutating func addWaitingPlaceholder(link: String?) {
        guard let text = waitingPlaceholder else { return }
        waitingPlaceholder = nil
        addWord(text.utf8, RunBuilder.Look(traits: .placeholder, link: link))
        runs.addSpace()
    }

    /// Sets the footnotes off from the text with a rule.
    private mutating func startFootnotes() {
        guard !scope.isInFootnotes else { return }
        scope.isInFootnotes = true
        wantsGap = true
        if blocks.last?.content != .rule { append(.rule) }
        wantsGap = true
    }

    private mutating func startItem() {
        let number = lists.last ?? nil
        if let number { lists[lists.count - 1] = number + 1 }
        containers.append(.item(number: number, isStart: true))
    }

    /// Where a link leads. Nil if that is within the page, or is the data itself.
    private func address(_ reference: String) -> String? {
        let reference = reference.trimmed
        guard !reference.isEmpty, !reference.hasPrefix("#"), !reference.hasPrefix("data:") else { return nil }
        guard reference != "about:blank" else { return nil }
        if base == nil, reference.hasPrefix("//") { return "https:" + reference }
        guard HTTPURL(reference) == nil, let resolved = base?.resolving(reference) else { return reference }
        return resolved.description + reference.drop { $0 != "#" }
    }

    private mutating func endBlock(leavingGap: Bool) {
        var text = runs.take()
        if scope.isCode { Self.trimLineFeeds(&text) }
        if !text.isEmpty {
            append(scope.isCode ? .code(text) : scope.headingLevel.map { .heading(level: $0, text) } ?? .text(text))
        }
        if leavingGap { wantsGap = true }
    }

    private mutating func append(_ content: Document.Content) {
        blocks.append(Document.Block(content, containers: containers, isSpaced: wantsGap))
        wantsGap = false
        for case (let index, .item(let number, true)) in containers.enumerated() {
            containers[index] = .item(number: number, isStart: false)
        }
    }

    /// The line feeds just inside the tags of `pre` are not part of the code.
    private static func trimLineFeeds(_ runs: inout [Document.Run]) {
        if runs.first?.text.first == "\n" { runs[0].text.removeFirst() }
        if runs.last?.text.last == "\n" { runs[runs.count - 1].text.removeLast() }
        runs.removeAll { $0.text.isEmpty }
    }
}

extension HTMLAttributes {
    /// Whether the element holds footnotes, as cmark, WordPress and most site generators write them.
    fileprivate var marksFootnotes: Bool {
        self["class"]?.split(separator: " ").contains { $0 == "footnotes" || $0 == "wp-block-footnotes" } == true
    }
}
