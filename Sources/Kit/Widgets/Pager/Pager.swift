import PosternBindings
import PosternPresentation
import PosternRenderer

/// Scrolls through paragraphs. Only those near the screen are wrapped, and the reading position survives a resize
/// or a change of text.
public final class Pager: View {
    /// "Top", "End" or a percentage, as of the last frame. Empty when the whole text is in view.
    @Observed public private(set) var position: String = ""

    private let paragraphs: Observable<[Paragraph]>
    private var subscription: Subscription?
    private var layout = PagerLayout([], width: 0)
    private var height = 0
    /// Only scrolling moves it, so any run of resizes comes back to the same text.
    private var anchor = PagerLayout.Anchor()
    /// The length in bytes of the text before each paragraph, and lastly of it all.
    private var bytesBefore: [Int] = []

    public init(_ paragraphs: Observable<[Paragraph]>) {
        self.paragraphs = paragraphs
        subscription = paragraphs.observe { [weak self] in self?.show($0) }
    }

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
        anchor = layout.anchor(of: fillingScreen(from: line))
    }

    public func draw(on surface: Surface) {
        let text = surface.watch(paragraphs)
        guard surface.width > 0, surface.height > 0 else { return }
        if layout.width != surface.width { layout = PagerLayout(text, width: surface.width) }
        height = surface.height
        let lines = layout.lines(from: top, count: height)
        surface.write(lines: lines.map(layout.spans))
        position = describe(isAtTop: lines.first == layout.firstLine, next: lines.last.flatMap(layout.line(after:)))
    }

    private var top: PagerLayout.Line { fillingScreen(from: layout.line(at: anchor)) }

    /// `line`, or an earlier one if that would leave the bottom of the screen empty.
    private func fillingScreen(from line: PagerLayout.Line) -> PagerLayout.Line {
        layout.line(line, offsetBy: layout.lines(from: line, count: height).count - height)
    }

    private func show(_ text: [Paragraph]) {
        layout = PagerLayout(text, width: layout.width)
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
        let read = bytesBefore[next.paragraph] + layout.anchor(of: next).offset
        return "\(min(read * 100 / total, 99))%"
    }
}
