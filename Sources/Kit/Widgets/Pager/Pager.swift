import PosternBindings
import PosternPresentation
import PosternRenderer

/// Scrolls through paragraphs. Only those near the screen are wrapped, and the reading position survives a resize
/// or a change of text.
public final class Pager: View {
    /// "Top", "End" or a percentage, as of the last frame. Empty when the whole text is in view.
    /// While text is being found, it counts the matches.
    @Observed public private(set) var position: String = ""
    /// Whether the first line has been scrolled out of view.
    @Observed public private(set) var isScrolled: Bool = false
    /// What a character outside ASCII counts as when text is found. Unless this is set, only its case is ignored.
    public var folding: (Unicode.Scalar) -> String = { $0.properties.lowercaseMapping } {
        didSet { show(paragraphs.value) }
    }

    private let paragraphs: Observable<[Paragraph]>
    private let subscriptions = SubscriptionBag()
    /// What is being found, or nothing.
    @Observed public private(set) var query: String = ""
    /// Made at the first search, and kept until the text changes.
    private var search: PagerSearch?
    private var layout = PagerLayout([], width: 0)
    private var height = 0
    /// Only scrolling moves it, so any run of resizes comes back to the same text.
    private var anchor = PagerLayout.Anchor() {
        didSet { isScrolled = anchor.paragraph > 0 || anchor.offset > 0 }
    }
    /// Which paragraphs are headings.
    private var headings: [Int] = []
    /// The length in bytes of the text before each paragraph, and lastly of it all.
    private var bytesBefore: [Int] = []

    public init(_ paragraphs: Observable<[Paragraph]>) {
        self.paragraphs = paragraphs
        paragraphs.observe { [weak self] in self?.show($0) }.store(in: subscriptions)
    }

    /// A pager that goes back to the top, and stops finding, whenever `document` changes.
    public convenience init<ID>(_ paragraphs: Observable<[Paragraph]>, document: Observable<ID>) {
        self.init(paragraphs)
        document.observe { [weak self] _ in
            self?.anchor = PagerLayout.Anchor()
            self?.find("")
        }.store(in: subscriptions)
    }

    public var hasHeadings: Bool { !headings.isEmpty }

    /// Whether the last line is in view. False until the pager has been drawn.
    public var isAtEnd: Bool {
        guard let last = layout.lines(from: top, count: height).last else { return false }
        return layout.line(after: last) == nil
    }

    /// Highlights every match, whatever its case, and shows the first from the top of the screen on.
    /// An empty query stops finding.
    public func find(_ query: String) {
        self.query = query
        guard !query.isEmpty else { return }
        search = search ?? PagerSearch(paragraphs.value, width: layout.width, folding: folding)
        search?.find(query, from: anchor)
        revealMatch()
    }

    /// Shows the next match, or the previous one, wrapping around at the ends.
    public func findAgain(backwards: Bool = false) {
        search?.step(by: backwards ? -1 : 1)
        revealMatch()
    }

    private func revealMatch() {
        guard let match = search?.currentMatch.map(layout.line(at:)) else { return }
        if !layout.lines(from: top, count: height).contains(match) {
            scroll(to: layout.line(match, offsetBy: -height / 3))
        }
    }

    /// Scrolls, stopping at either end.
    public func move(_ movement: Movement) {
        // A page keeps one line of the last, to read on from.
        let page = max(height - 1, 1)
        let line =
            switch movement {
            case .up: layout.line(top, offsetBy: -1)
            case .down: layout.line(top, offsetBy: 1)
            case .pageUp: layout.line(top, offsetBy: -page)
            case .pageDown: layout.line(top, offsetBy: page)
            case .start: layout.firstLine
            case .end: layout.lastLine
            }
        scroll(to: line)
    }

    /// Scrolls by half the screen.
    public func moveHalfPage(backwards: Bool = false) {
        let distance = max(height / 2, 1)
        scroll(to: layout.line(top, offsetBy: backwards ? -distance : distance))
    }

    /// Brings the next heading, or the previous one, to the top. Past the last one, it goes to that end of the text.
    public func moveToHeading(backwards: Bool = false) {
        let top = top
        let lines = headings.map { PagerLayout.Line(paragraph: $0, number: 0) }
        if backwards {
            scroll(to: lines.last { $0 < top } ?? layout.firstLine)
        } else {
            scroll(to: lines.first { $0 > top } ?? layout.lastLine)
        }
    }

    private func scroll(to line: PagerLayout.Line) {
        anchor = layout.anchor(of: fillingScreen(from: line))
    }

    public func draw(on surface: Surface) {
        let text = surface.watch(paragraphs)
        guard surface.width > 0, surface.height > 0 else { return }
        if layout.width != surface.width {
            layout = PagerLayout(text, width: surface.width)
            if search?.dependsOnWidth == true { show(text) }
        }
        height = surface.height
        let lines = layout.lines(from: top, count: height)
        let search = surface.watch($query).isEmpty ? nil : search
        surface.write(lines: lines.map { layout.spans(on: $0, search: search) })
        position =
            search?.summary
            ?? describe(isAtTop: lines.first == layout.firstLine, next: lines.last.flatMap(layout.line(after:)))
    }

    private var top: PagerLayout.Line { fillingScreen(from: layout.line(at: anchor)) }

    /// `line`, or an earlier one if that would leave the bottom of the screen empty.
    private func fillingScreen(from line: PagerLayout.Line) -> PagerLayout.Line {
        layout.line(line, offsetBy: layout.lines(from: line, count: height).count - height)
    }

    private func show(_ text: [Paragraph]) {
        layout = PagerLayout(text, width: layout.width)
        search = query.isEmpty ? nil : PagerSearch(text, width: layout.width, folding: folding)
        search?.find(query, from: anchor)
        headings = text.indices.filter { text[$0].isHeading }
        var total = 0
        bytesBefore = [0]
        for paragraph in text {
            total += paragraph.spans.reduce(1) { $0 + $1.text.utf8.count }
            bytesBefore.append(total)
        }
    }

    private func describe(isAtTop: Bool, next: PagerLayout.Line?) -> String {
        guard let next, let total = bytesBefore.last else { return isAtTop ? "" : "End" }
        if isAtTop { return "Top" }
        // A table's padding counts towards its offsets but not its length.
        let read = min(
            bytesBefore[next.paragraph] + layout.anchor(of: next).offset, bytesBefore[next.paragraph + 1] - 1)
        return "\(min(read * 100 / total, 99))%"
    }
}
