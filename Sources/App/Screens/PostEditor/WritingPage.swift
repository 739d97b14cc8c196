import PosternKit
import PosternViewModels

/// The title over the text, with a preview beside them where there is room.
struct WritingPage: View {
    private static let widthForPreview: Int = 140
    private static let widestText: Int = 100

    /// Nil if there is no other account to choose.
    let account: (any Control)?
    let title: (any Control)?
    let text: (any Control)?
    let preview: SidePreview

    func draw(on surface: Surface) {
        var rows: [Stack.Item] = []
        if let account {
            rows.append(
                .fixed(1, Stack(.horizontal, [.fixed(9, Label("Account", style: .secondary)), .flexible(account)])))
        }
        if let title { rows.append(.fixed(surface.height > 8 ? 2 : 1, title)) }
        if let text { rows.append(.flexible(text)) }
        SidePane(
            Stack(.vertical, rows).padded(horizontal: 1, maximumWidth: Self.widestText),
            pane: PassageView(preview.$passage).padded(horizontal: 2, maximumWidth: Self.widestText),
            minimumWidth: surface.watch(preview.$isWanted) ? Self.widthForPreview : .max, onLayout: preview.laidOut
        ).draw(on: surface)
    }
}
