import PosternKit
import PosternModel
import PosternWording

extension Pager {
    /// The pager with margins, and no wider than is comfortable to read.
    var asReadingColumn: some View { padded(horizontal: 2, maximumWidth: 100) }

    /// Makes it the reader of an item. Finding ignores accents, as search does, and the title bar takes over `heading`
    /// once that has scrolled out of view.
    func declareReadingKeys(on screen: Screen, heading: Observable<String>) {
        folding = { Folding.folded(String($0)) }
        screen.titleBar.title = $isScrolled.combine(heading) { [title = screen.viewModel.title] in $0 ? $1 : title }
        screen.drive(self)
    }

    /// Pages through it as a pane, while the keys for moving stay with its list.
    func declarePagingKeys(on screen: Screen, when isAvailable: @escaping @MainActor () -> Bool) {
        screen.on(.scrollOn, when: isAvailable) { self.move(.pageDown) }
        screen.on(.scrollBack, when: isAvailable) { self.move(.pageUp) }
    }
}
