import PosternKit
import PosternViewModels
import PosternWording

extension Screen {
    /// Declares the keys of the sidebar, and those of the list, which act only while the list has the focus.
    ///
    /// - Parameter sidebar: Nil for a list that is not one of the two tabs.
    func addSidebar(_ sidebar: Sidebar?, listActions: () -> Void) {
        guard let sidebar else { return listActions() }
        let model = sidebar.model
        onlyWhile({ !model.isFocused }, declare: listActions)
        drive(model, entry: .chooseView, open: sidebar.openPressed)
        on(.nextView, perform: sidebar.nextPressed)
        on(.previousView, perform: sidebar.previousPressed)
        let isInSidebar: @MainActor () -> Bool = { model.isFocused }
        onlyWhile(isInSidebar) {
            on(.findPlace, perform: sidebar.findPressed)
            on(.delete.hinted("remove"), when: { sidebar.isOnSavedSearch }, perform: sidebar.searches.removePressed)
            on(.new.hinted(nil)) { [weak self] in
                model.isFocused = false
                self?.perform(.new)
            }
        }
    }

    func addPreview(_ preview: ListPreview, pager: Pager) {
        on(.togglePreview, perform: preview.togglePressed)
        let isShown: @MainActor () -> Bool = { preview.isShown }
        on(.previewDown, when: isShown) { pager.move(.pageDown) }
        on(.previewUp, when: isShown) { pager.move(.pageUp) }
    }
}
