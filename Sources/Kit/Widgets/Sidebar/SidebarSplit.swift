import PosternPresentation

/// A sidebar and the pane that it chooses for, which share the focus. A click gives it to the one that is clicked.
/// Where there is no room for both, the one that has the focus is drawn alone.
public struct SidebarSplit<ID: Hashable & Sendable>: View {
    private let model: SidebarModel<ID>
    private let width: Int
    private let minimumWidth: Int
    private let main: @MainActor (_ isAlone: Bool) -> any View

    /// - Parameters:
    ///   - width: Of the sidebar, with the line beside it.
    ///   - minimumWidth: The narrowest surface that shows both.
    ///   - main: Told whether the sidebar is hidden, in which case the pane should say what it shows.
    public init(
        _ model: SidebarModel<ID>, width: Int = 24, minimumWidth: Int = 100,
        main: @escaping @MainActor (_ isAlone: Bool) -> any View
    ) {
        self.model = model
        self.width = width
        self.minimumWidth = minimumWidth
        self.main = main
    }

    public func draw(on surface: Surface) {
        let isFocused = surface.watch(model.$isFocused)
        let sidebar = SidebarView(model: model)
        guard surface.width >= minimumWidth else {
            return isFocused ? sidebar.draw(on: surface.region(width: 2 * width)) : main(true).draw(on: surface)
        }
        sidebar.draw(on: surface.region(width: width - 1).pane(hasFocus: isFocused) { model.isFocused = true })
        surface.region(x: width - 1, width: 1).fill(with: "│", style: TextStyle(.border))
        main(false).draw(on: surface.region(x: width).pane(hasFocus: !isFocused) { model.isFocused = false })
    }
}
