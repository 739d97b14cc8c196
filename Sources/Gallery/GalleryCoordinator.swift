import PosternKit

/// Shows the menu, and whichever exhibit is chosen from it.
final class GalleryCoordinator: Coordinator {
    private let dependencies: Dependencies

    init(_ dependencies: Dependencies) { self.dependencies = dependencies }

    override func start() {
        let menu = MenuViewModel()
        menu.onExhibitChosen = { [weak self] in self?.show($0) }
        setRoot(MenuScreen(menu))
    }

    private func show(_ exhibit: Exhibit) {
        switch exhibit {
        case .bindings: push(BindingsScreen(BindingsViewModel(needs: dependencies)))
        case .list: start(child: PantryCoordinator(needs: dependencies))
        case .sidebar: push(ShelvesScreen(ShelvesViewModel()))
        case .calendar: push(DiaryScreen(DiaryViewModel(needs: dependencies)))
        case .form: show(.order)
        case .editor: show(.letter)
        case .notebook: push(NotebookScreen(NotebookViewModel()))
        case .pager:
            let reader = ReaderViewModel(needs: dependencies)
            reader.onCopy = { [weak self] in self?.application?.copy($0) }
            push(ReaderScreen(reader))
        case .settings:
            let about = SettingsRow.link("About") { [weak self] in self?.showAbout() }
            push(SettingsScreen(SettingsViewModel(rows: [.theme, .mouse, .minionMode, about], needs: dependencies)))
        }
    }

    private func show(_ form: Form) {
        let viewModel = FormViewModel(form: form)
        viewModel.onSubmit = { [weak self] values in
            self?.replace(with: ReceiptScreen(form: form, values: values))
        }
        let screen = FormScreen(form: viewModel)
        screen.add(.confirmDiscard(when: { viewModel.isEdited }))
        push(screen)
    }

    private func showAbout() {
        let label = Label("This screen is a modal, and the gallery is built on PosternKit.")
        present(Screen(viewModel: ViewModel(title: "About"), content: label.padded(horizontal: 1)))
    }
}
