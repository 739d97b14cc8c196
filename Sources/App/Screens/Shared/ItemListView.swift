import PosternKit
import PosternModel
import PosternViewModels

/// Posts or to-dos under their banner, with the preview beside them where there is room.
struct ItemListView: View {
    private static let narrowestWithPreview: Int = 140

    private let content: SidePane

    init<Row>(_ browser: ListBrowser<Row>, preview: ListPreview, row: @escaping @MainActor (Row) -> StandardRow) {
        let list = BanneredList(
            banner: browser.$banner, revision: browser.$revision,
            rows: ListView(browser.model, emptyText: browser.$emptyText, row: row))
        content = SidePane(
            list, pane: Pager(preview.pane.$paragraphs).padded(horizontal: 2), minimumWidth: Self.narrowestWithPreview,
            onLayout: preview.visibilityChanged)
    }

    func draw(on surface: Surface) { content.draw(on: surface) }
}

/// Rows under a line that takes room only while it says something.
private struct BanneredList: View {
    let banner: Observable<[Span]>
    let revision: Observable<Int>
    let rows: any View

    func draw(on surface: Surface) {
        _ = surface.watch(revision)
        let spans = surface.watch(banner)
        guard !spans.isEmpty, surface.height > 2 else { return rows.draw(on: surface) }
        surface.inset(horizontal: 1).write(spans)
        rows.draw(on: surface.region(y: surface.height > 12 ? 2 : 1))
    }
}
