import PosternKit
import PosternViewModels
import PosternWording

extension Sidebar {
    /// Declares its own keys, and those of the list, which act only while the list has the focus.
    func declareKeys(on screen: Screen, listKeys: () -> Void) {
        let model = self.model
        screen.onlyWhile({ !model.isFocused }, declare: listKeys)
        screen.drive(model, entry: .chooseView, open: openPressed)
        screen.on(.nextView, perform: nextPressed)
        screen.on(.previousView, perform: previousPressed)
        let isInSidebar: @MainActor () -> Bool = { model.isFocused }
        screen.onlyWhile(isInSidebar) {
            screen.on(.findPlace, perform: findPressed)
            screen.on(.delete.hinted("remove"), when: { self.isOnSavedSearch }, perform: searches.removePressed)
            screen.on(.new.hinted(nil)) { [weak screen] in
                model.isFocused = false
                screen?.perform(.new)
            }
        }
    }
}

extension FeedActions {
    /// What the keys do while the sidebar's cursor is on a feed, a folder or a saved search.
    func declareKeys(on screen: Screen, in sidebar: Sidebar) {
        let isInSidebar: @MainActor () -> Bool = { sidebar.model.isFocused }
        screen.onlyWhile(isInSidebar) {
            screen.on(.edit.hinted("edit"), when: { self.isOnFeed }, perform: editPressed)
            screen.on(.edit.hinted("rename"), when: { self.isOnFolder }, perform: renameFolderPressed)
            screen.on(.delete.hinted("unfollow"), when: { self.isOnFeed }, perform: unfollowPressed)
            screen.on(.new.hinted(nil), when: { self.isOnFeed || self.isOnFolder }, perform: followPressed)
            screen.on(.mute, when: { sidebar.selectedSearch != nil }, perform: mutePressed)
        }
        screen.on(.reloadFeed, when: { self.isOnFeed }, perform: reloadPressed)
        screen.on(.follow, hintedWhen: isInSidebar, perform: followPressed)
    }
}
