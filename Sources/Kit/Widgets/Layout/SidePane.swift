import PosternPresentation

/// A view with a second one to its right, which shows only where there is room for both.
public struct SidePane: View {
    private let main: any View
    private let pane: any View
    private let minimumWidth: Int
    private let panePercent: Int
    private let onLayout: @MainActor (_ isShown: Bool) -> Void

    /// - Parameters:
    ///   - panePercent: How much of the width the pane takes.
    ///   - onLayout: Told before each frame whether the pane shows, so that a view model need not fill a hidden one.
    public init(
        _ main: any View, pane: any View, minimumWidth: Int, panePercent: Int = 50,
        onLayout: @escaping @MainActor (_ isShown: Bool) -> Void = { _ in }
    ) {
        self.main = main
        self.pane = pane
        self.minimumWidth = minimumWidth
        self.panePercent = panePercent
        self.onLayout = onLayout
    }

    public func draw(on surface: Surface) {
        let isShown = surface.width >= minimumWidth
        onLayout(isShown)
        guard isShown else { return main.draw(on: surface) }
        let edge = surface.width * (100 - panePercent) / 100
        main.draw(on: surface.region(width: edge))
        surface.region(x: edge, width: 1).fill(with: "│", style: TextStyle(.border))
        pane.draw(on: surface.region(x: edge + 1))
    }
}
