import PosternBindings
import PosternPresentation

/// One line of text, cut with an ellipsis if it is too long.
public struct Label: View {
    private let spans: Observable<[Span]>
    private let alignment: TextAlignment

    public init(_ spans: Observable<[Span]>, alignment: TextAlignment = .leading) {
        self.spans = spans
        self.alignment = alignment
    }

    public init(_ text: Observable<String>, style: TextStyle = .plain, alignment: TextAlignment = .leading) {
        self.init(text.map { [Span($0, style)] }, alignment: alignment)
    }

    public init(_ text: String, style: TextStyle = .plain, alignment: TextAlignment = .leading) {
        self.init(Observable([Span(text, style)]), alignment: alignment)
    }

    public func draw(on surface: Surface) {
        surface.write(surface.watch(spans), alignment: alignment)
    }
}
