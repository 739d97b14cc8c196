import PosternBindings
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternWording

/// The preview beside the text. It lays out only what is near the cursor, and nothing while it is out of sight.
@MainActor
public final class SidePreview {
    /// A part of the text, laid out.
    private struct Part {
        let source: String
        let format: TextFormat
        /// How many links came before it, on which their numbers depend.
        let firstLink: Int
        let paragraphs: [Paragraph]
        let layoutAfter: DocumentLayout
    }

    /// Enough bytes each way to fill a tall pane.
    private static let bytesAroundCursor: Int = 2500

    @Observed public private(set) var passage: Passage = Passage()
    /// False once the person has hidden it.
    @Observed public private(set) var isWanted: Bool = true
    /// Whether the screen has drawn it.
    public private(set) var isShown: Bool = false

    private let text: PostText
    private let subscriptions: SubscriptionBag = SubscriptionBag()
    /// What was last shown. A key changes only the part that has the cursor.
    private var parts: [Part] = []

    init(of text: PostText) {
        self.text = text
        text.document.$lastEdit.observeChanges { [weak self] _ in self?.refresh() }.store(in: subscriptions)
        text.document.$cursor.observeChanges { [weak self] _ in self?.refresh() }.store(in: subscriptions)
        text.$shownFormat.observeChanges { [weak self] _ in self?.refresh() }.store(in: subscriptions)
    }

    public func togglePressed() { isWanted.toggle() }

    public func laidOut(isShown: Bool) {
        guard isShown != self.isShown else { return }
        self.isShown = isShown
        refresh()
    }

    private func refresh() {
        guard isShown else { return }
        let near = text.document.passage(reach: Self.bytesAroundCursor)
        var layout = DocumentLayout()
        parts = [near.before, near.current, near.after].map { source in
            let part = laidOut(source, continuing: layout)
            layout = part.layoutAfter
            return part
        }
        let leading = Array(parts.prefix(2).map(\.paragraphs).filter { !$0.isEmpty }.joined(separator: [.blank]))
        let trailing = parts[2].paragraphs
        passage = Passage(
            leading: leading, trailing: leading.isEmpty || trailing.isEmpty ? trailing : [.blank] + trailing)
    }

    private func laidOut(_ source: String, continuing earlier: DocumentLayout) -> Part {
        let format = text.shownFormat
        let firstLink = earlier.links.count
        if let known = parts.first(where: { $0.source == source && $0.format == format && $0.firstLink == firstLink }) {
            return known
        }
        var layout = earlier
        let paragraphs = layout.paragraphs(of: Document(source: source, format: format, base: nil))
        return Part(source: source, format: format, firstLink: firstLink, paragraphs: paragraphs, layoutAfter: layout)
    }
}
