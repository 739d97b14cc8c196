import PosternBindings
import PosternPresentation
import PosternRenderer

/// Shows a passage so that the end of its leading part is in view, with some of what follows. It does not scroll.
public struct PassageView: View {
    private let passage: Observable<Passage>

    public init(_ passage: Observable<Passage>) { self.passage = passage }

    public func draw(on surface: Surface) {
        let passage = surface.watch(passage)
        guard surface.width > 0, surface.height > 0 else { return }
        var trailing: [[Span]] = []
        for paragraph in passage.trailing where trailing.count < surface.height {
            trailing += WrappedParagraph(paragraph, width: surface.width).lines
        }
        let room = surface.height - min(trailing.count, surface.height / 3)
        var leading: [[Span]] = []
        for paragraph in passage.leading.reversed() where leading.count < room {
            leading = WrappedParagraph(paragraph, width: surface.width).lines + leading
        }
        surface.write(lines: leading.suffix(room) + trailing)
    }
}
