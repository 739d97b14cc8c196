import PosternKit

/// A child coordinator, which leaves the tree by itself when its screen is popped.
final class PantryCoordinator: Coordinator {
    private let viewModel: PantryViewModel

    init(needs: some HasPantry) { viewModel = PantryViewModel(needs: needs) }

    override func start() {
        viewModel.onSortWanted = { [weak self] in self?.pickOrder() }
        push(PantryScreen(viewModel))
    }

    private func pickOrder() {
        let options = PantryViewModel.Order.allCases.map { PickerOption($0.rawValue, value: $0) }
        pick(from: PickerViewModel(title: "Sort", options: options)) { [viewModel] in viewModel.order = $0 }
    }
}
