import PosternKit

final class MenuViewModel: ViewModel {
    let list = ListModel(source: ArraySource(Exhibit.allCases))
    @Observed private(set) var progress = ""
    var onExhibitChosen: (@MainActor (Exhibit) -> Void)?
    private var seen: Set<Exhibit> = []

    init() { super.init(title: "Gallery") }

    func appeared() { progress = "\(seen.count) of \(Exhibit.allCases.count) seen" }

    func openPressed() {
        if let exhibit = list.selection { open(exhibit) }
    }

    func settingsPressed() { open(.settings) }

    private func open(_ exhibit: Exhibit) {
        seen.insert(exhibit)
        onExhibitChosen?(exhibit)
    }
}
