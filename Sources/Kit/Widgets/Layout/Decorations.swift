import PosternPresentation

/// Draws nothing.
public struct Spacer: View {
    public init() {}

    public func draw(on surface: Surface) {}
}

/// A horizontal line, which may carry a caption.
public struct Divider: View {
    private let caption: [Span]

    public init(caption: [Span] = []) { self.caption = caption }

    public func draw(on surface: Surface) {
        surface.row(0).fill(with: "─", style: TextStyle(.border))
        if caption.contains(where: { !$0.text.isEmpty }) { surface.write([" "] + caption + [" "]) }
    }
}

extension Surface {
    /// Blanks the surface and draws a border round it, with a title in the top edge.
    ///
    /// - Returns: The part inside the border. A surface too small for a border is returned whole.
    package func drawPanel(title: String = "") -> Surface {
        clear()
        guard width > 4, height > 2 else { return self }
        let border = TextStyle(.border)
        let edge = String(repeating: "─", count: width - 2)
        region(width: 1).fill(with: "│", style: border)
        region(x: width - 1).fill(with: "│", style: border)
        row(0).write([Span("╭\(edge)╮", border)])
        row(height - 1).write([Span("╰\(edge)╯", border)])
        if !title.isEmpty { inset(horizontal: 2).write([Span(" \(title) ", .heading)]) }
        return inset(horizontal: 1, vertical: 1)
    }
}
