import PosternKit
import PosternModel

extension Screen {
    /// Drives the pager of an item. Finding ignores accents, as search does, and the title bar takes over `heading`
    /// once that has scrolled out of view.
    func read(in pager: Pager, heading: Observable<String>) {
        pager.folding = { Folding.folded(String($0)) }
        titleBar.title = pager.$isScrolled.combine(heading) { [title = viewModel.title] in $0 ? $1 : title }
        drive(pager)
    }
}
