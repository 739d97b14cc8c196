import PosternKit

/// A shop with two thousand shelves, to show that a sidebar's size does not slow it.
final class ShelvesViewModel: ViewModel {
    struct Crate: Identifiable, Equatable, TextPresentable {
        let text: String

        var id: String { text }
    }

    let sidebar: SidebarModel<String> = SidebarModel(selection: "Window")
    let crates: ListModel<Crate> = ListModel()

    init() {
        super.init(title: "Sidebar")
        let aisles = (1...40).map { aisle in
            let shelves = (1...50).map { Self.entry("Shelf \(aisle).\($0)", crates: $0 % 7) }
            return SidebarItem("Aisle \(aisle)", "Aisle \(aisle)", children: shelves)
        }
        sidebar.show([[Self.entry("Window", crates: 3), Self.entry("Counter", crates: 1)], aisles])
        sidebar.onMove = { [weak self] _ in self?.showCrates() }
        showCrates()
    }

    private static func entry(_ name: String, crates: Int) -> SidebarItem<String> {
        SidebarItem(name, name, count: crates)
    }

    private func showCrates() {
        guard let row = sidebar.selectedRow else { return }
        crates.replaceSource(ArraySource((0..<row.count).map { Crate(text: "\(row.title), crate \($0 + 1)") }))
    }
}
