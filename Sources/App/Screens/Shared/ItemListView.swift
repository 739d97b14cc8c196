import PosternKit
import PosternModel
import PosternViewModels

/// Posts or to-dos under their banner, between the sidebar and the preview where there is room.
struct ItemListView: View {
    private static let sidebarWidth: Int = 26
    private static let narrowestWithPreview: Int = 160

    /// The text of the preview.
    let previewPager: Pager

    private let content: any View

    /// - Parameter sidebar: Nil for a list that is not one of the two tabs.
    init<Row>(
        _ browser: ListBrowser<Row>, sidebar: Sidebar?, preview: ListPreview,
        heading: @escaping @MainActor (Row) -> Span? = { _ in nil },
        row: @escaping @MainActor (Row) -> StandardRow
    ) {
        let pager = Pager(preview.pane.$paragraphs, document: browser.model.selectedRow.map { $0?.id })
        let rows = ListView(browser.model, emptyText: browser.$emptyText, row: row).withHeadings(heading)
        func list(under heading: Observable<[Span]>, beside taken: Int) -> any View {
            let list = BanneredList(heading: heading, banner: browser.$banner, revision: browser.$revision, rows: rows)
            let both = SidePane(
                list, pane: pager.padded(horizontal: 2), minimumWidth: Self.narrowestWithPreview - taken,
                panePercent: 38, onLayout: preview.visibilityChanged)
            return Either(preview.isWanted, then: both, else: list)
        }
        previewPager = pager
        guard let sidebar else {
            content = list(under: Observable([]), beside: 0)
            return
        }
        let alone = list(
            under: sidebar.$heading.combine(sidebar.$remark) { $1.isEmpty ? $0 : $0 + [.spaces(3)] + $1 }, beside: 0)
        let beside = Either(
            sidebar.peek.$isShown, then: Pager(sidebar.peek.pane.$paragraphs).padded(horizontal: 2),
            else: list(under: sidebar.$remark, beside: Self.sidebarWidth))
        content = SidebarSplit(sidebar.model, width: Self.sidebarWidth) { isAlone in isAlone ? alone : beside }
    }

    func draw(on surface: Surface) { content.draw(on: surface) }
}

/// One of two views.
private struct Either: View {
    private let condition: Observable<Bool>
    private let first: any View
    private let second: any View

    init(_ condition: Observable<Bool>, then first: any View, else second: any View) {
        self.condition = condition
        self.first = first
        self.second = second
    }

    func draw(on surface: Surface) { (surface.watch(condition) ? first : second).draw(on: surface) }
}

/// Rows under a line that takes room only while it says something.
private struct BanneredList: View {
    let heading: Observable<[Span]>
    let banner: Observable<[Span]>
    let revision: Observable<Int>
    let rows: any View

    func draw(on surface: Surface) {
        _ = surface.watch(revision)
        let parts = [surface.watch(heading), surface.watch(banner)].filter { !$0.isEmpty }
        guard !parts.isEmpty, surface.height > 2 else { return rows.draw(on: surface) }
        surface.inset(horizontal: 1).write(Array(parts.joined(separator: [.spaces(3)])))
        rows.draw(on: surface.region(y: surface.height > 12 ? 2 : 1))
    }
}
