import PosternPresentation

/// A view with a second one to its right, which shows only where there is room for both.
public struct SidePane: View {
    private let main: any View
    private let pane: any View
    private let minimumWidth: Int
    private let onLayout: @MainActor (_ isShown: Bool) -> Void

    /// - Parameter onLayout: Told before each frame whether the pane shows, so that a view model need not fill a
    ///   hidden one.
    public init(
        _ main: any View, pane: any View, minimumWidth: Int,
        onLayout: @escaping @MainActor (_ isShown: Bool) -> Void = { _ in }
    ) {
        self.main = main
        self.pane = pane
        self.minimumWidth = minimumWidth
        self.onLayout = onLayout
    }

    public func draw(on surface: Surface) {
        let isShown = surface.width >= minimumWidth
        onLayout(isShown)
        guard isShown else { return main.draw(on: surface) }
        let half = surface.width / 2
        main.draw(on: surface.region(width: half))
        surface.region(x: half, width: 1).fill(with: "│", style: TextStyle(.border))
        pane.draw(on: surface.region(x: half + 1))
    }
}
