import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Saving a search in the sidebar, and removing it.
@MainActor
public struct SavedSearchActions {
    let sidebar: Sidebar
    let kind: ItemKind
    weak var host: (any SidebarHost)?
    let needs: any HasPlaces

    /// Asks for a name, under which the search joins the sidebar.
    func offerToSave(_ query: String) {
        let prompt = InlinePrompt(label: "Save search as", placeholder: "a name")
        prompt.onChange = { [weak prompt] name in
            let earlier = sidebar.search(at: .search(name.trimmed))
            prompt?.note = earlier.map { [Span("Replaces the search for \($0.query)", TextStyle(.warning))] } ?? []
        }
        prompt.onSubmit = { name in
            save(SavedSearch(kind: kind, name: name.trimmed.isEmpty ? query : name.trimmed, query: query))
        }
        host?.present(prompt)
    }

    public func removePressed() {
        guard let host, let search = sidebar.selectedSearch else { return }
        host.run(isBrief: true) {
            let answer = await host.choose(
                title: "Remove \(search.name.quoted)?", message: "It searches for \(search.query). No item is changed.",
                buttons: [.cancel, Alert.Button("Remove", role: .destructive)])
            if answer.role == .destructive { try await needs.places.remove(search) }
        }
    }

    private func save(_ search: SavedSearch) {
        host?.run(isBrief: true) {
            try await needs.places.save(search)
            sidebar.go(to: .search(search.name))
            host?.showStatus("Saved in the sidebar as \(search.name.quoted).")
        }
    }
}
