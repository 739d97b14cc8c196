import PosternBindings
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternWording

/// The preview beside the text. It lays out only what is near the cursor, and nothing while it is out of sight.
@MainActor
public final class SidePreview {
    /// Enough bytes each way to fill a tall pane.
    private static let reach: Int = 2500

    @Observed public private(set) var passage: Passage = Passage()
    /// False once the person has hidden it.
    @Observed public private(set) var isWanted: Bool = true
    /// Whether the screen has drawn it.
    public private(set) var isShown: Bool = false

    private let text: PostText
    private let subscriptions: SubscriptionBag = SubscriptionBag()
    private var source: (parts: [String], format: TextFormat)?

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
        let near = text.document.passage(reach: Self.reach)
        let parts = [near.throughCursor, near.rest]
        guard parts != source?.parts || text.shownFormat != source?.format else { return }
        source = (parts, text.shownFormat)
        var layout = DocumentLayout()
        let paragraphs = parts.map { layout.paragraphs(of: Document(source: $0, format: text.shownFormat, base: nil)) }
        passage = Passage(leading: paragraphs[0], trailing: paragraphs[1].isEmpty ? [] : [.blank] + paragraphs[1])
    }
}
