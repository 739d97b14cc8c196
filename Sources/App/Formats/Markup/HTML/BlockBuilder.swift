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
    }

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
        switch role {
        case .inline(let traits): scope.look.traits.formUnion(traits)
        case .link: scope.look.link = attributes["href"].flatMap(address)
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
        case .rule: append(.rule)
        case .lineBreak:
            runs.addBreak()
            lineFeeds = 0
        case .quotation: addWord("“".utf8, scope.look)
        case .superscript: addWord("^".utf8, scope.look)
        case .checkbox where attributes["type"] == "checkbox":
            addWord((attributes["checked"] == nil ? "[ ]" : "[x]").utf8, scope.look)
        case .media(let noun): addPlaceholder(noun, attributes: attributes)
        default: break
        }
    }

    mutating func close() {
        guard let outer = outerScopes.popLast() else { return }
        if scope.role.isBlock { endBlock(leavingGap: scope.role.isSpaced) }
        switch scope.role {
        case .quote, .item: containers.removeLast()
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
        lineFeeds = 0
        runs.add(bytes, look)
    }

    private mutating func addSpace(isLineFeed: Bool) {
        guard isLineFeed, scope.isBare else { return runs.addSpace() }
        lineFeeds += 1
        if lineFeeds == 1 { runs.endLine() } else { endBlock(leavingGap: !runs.isEmpty) }
    }

    private mutating func addPlaceholder(_ noun: String, attributes: HTMLAttributes) {
        let link = scope.look.link ?? attributes["src"].flatMap(address)
        let text = attributes.mediaDescription.map { "[\(noun): \($0)]" } ?? "[\(noun)]"
        addWord(text.utf8, RunBuilder.Look(traits: .placeholder, link: link))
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
