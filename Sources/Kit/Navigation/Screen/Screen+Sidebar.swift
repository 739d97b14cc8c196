import PosternPresentation

extension Screen {
    /// Declares the keys of a sidebar. Call it before declaring those of the pane beside it, which belong inside
    /// ``onlyWhile(_:declare:)``.
    ///
    /// - Parameters:
    ///   - entry: The action that gives the sidebar the focus.
    ///   - open: Called for Enter and Right. With nil, they hand the focus back, as Esc does.
    public func drive<ID>(
        _ sidebar: SidebarModel<ID>, entry: Action = .showSidebar, open: (@MainActor () -> Void)? = nil
    ) {
        let leave: @MainActor () -> Void = { sidebar.isFocused = false }
        let isInSidebar: @MainActor () -> Bool = { sidebar.isFocused }
        let isBeside: @MainActor () -> Bool = { !sidebar.isFocused }
        onlyWhile(isInSidebar) {
            onMovement(perform: sidebar.move)
            on(.open, perform: open ?? leave)
            let canFold: @MainActor () -> Bool = {
                sidebar.selectedRow.map { $0.isFolded != nil || $0.parent != nil } ?? false
            }
            on(.fold, when: canFold, perform: sidebar.toggleFold)
            on(.leaveSidebar, perform: leave)
        }
        on(entry, when: isBeside) { sidebar.isFocused = true }
    }
}
