import PosternKit
import PosternViewModels
import PosternWording

extension ListBrowser {
    func declareKeys(on screen: Screen) {
        screen.on(.search, perform: searchPressed)
        screen.on(.mark, when: { self.hasTarget }, perform: markPressed)
        screen.on(.markAll, when: { self.hasTarget }, perform: markAllPressed)
    }
}

extension ListPreview {
    func declareKeys(on screen: Screen, pager: Pager) {
        screen.on(.togglePreview, perform: togglePressed)
        let isShown: @MainActor () -> Bool = { self.isShown }
        screen.on(.previewDown, when: isShown) { pager.move(.pageDown) }
        screen.on(.previewUp, when: isShown) { pager.move(.pageUp) }
    }
}
