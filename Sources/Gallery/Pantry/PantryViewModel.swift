import PosternKit

final class PantryViewModel: ViewModel {
    enum Order: String, CaseIterable {
        case name = "By name"
        case weight = "By weight"
    }

    let list = ListModel<Fruit>()
    @Observed private(set) var showsRipeOnly = false
    var onSortWanted: (@MainActor () -> Void)?
    var order = Order.name { didSet { reload() } }
    private var query = "" { didSet { reload() } }
    private let pantry: Pantry

    init(needs: some HasPantry) {
        pantry = needs.pantry
        super.init(title: "Pantry")
        pantry.$fruit.observe { [weak self] _ in self?.reload() }.store(in: subscriptions)
    }

    var tabs: Observable<[Tab]> {
        pantry.$fruit.combine($showsRipeOnly) { fruit, isRipeOnly in
            [
                Tab("All", count: fruit.count, isSelected: !isRipeOnly, action: .showAll),
                Tab("Ripe", count: fruit.count(where: \.isRipe), isSelected: isRipeOnly, action: .showRipe),
            ]
        }
    }

    var preview: Observable<String> {
        list.selectedRow.map { fruit in fruit.map { "\($0.name) is \($0.isRipe ? "ripe" : "not ripe yet")." } ?? "" }
    }

    func tabChosen(ripeOnly: Bool) {
        showsRipeOnly = ripeOnly
        reload()
    }

    func ripenPressed() {
        if let fruit = list.selection { pantry.toggleRipeness(of: fruit.id) }
    }

    func searchPressed() {
        let prompt = InlinePrompt(label: "Search", text: query)
        prompt.onChange = { [weak self, weak prompt, list] text in
            self?.query = text
            prompt?.note = [Span("\(list.window.count) found", .secondary)]
        }
        prompt.onCancel = { [weak self] in self?.query = "" }
        present(prompt)
    }

    func eatPressed() {
        let ids = list.marks.isEmpty ? Set(list.window.selection.map { [$0.id] } ?? []) : list.marks
        guard !ids.isEmpty else { return showStatus("There is nothing to eat.") }
        run { [self] in
            let eat = Alert.Button("Eat", role: .destructive)
            let message = ids.sorted().joined(separator: ", ")
            guard await choose(title: "Eat this?", message: message, buttons: [eat, .cancel]) == eat else { return }
            pantry.remove(ids)
            showStatus("Eaten.")
        }
    }

    func restockPressed() { run("Restocking", work: pantry.restock) }

    func sortPressed() { onSortWanted?() }

    private func reload() {
        let shown = pantry.fruit
            .filter { $0.isRipe || !showsRipeOnly }
            .filter { query.isEmpty || $0.name.lowercased().contains(query.lowercased()) }
            .sorted { order == .name ? $0.name < $1.name : $0.grams < $1.grams }
        list.replaceSource(ArraySource(shown), keepingSelection: true)
    }
}
