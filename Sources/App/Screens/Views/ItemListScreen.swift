import PosternKit
import PosternStore
import PosternViewModels

/// What the screens of Posts and To-dos have in common.
class ItemListScreen: Screen {
    private static let previewWidth: Int = 140

    /// - Parameters:
    ///   - isTab: Whether this is one of the two lists that Postern opens on.
    ///   - ownActions: Declares the actions of this list alone, which the hint bar names early.
    init<Row>(
        _ viewModel: ListViewModel<Row>, isTab: Bool = true, row: @escaping @MainActor (Row) -> StandardRow,
        ownActions: (Screen) -> Void
    ) {
        let model = viewModel.list.model
        let list = Bannered(
            banner: viewModel.$banner, content: ListView(model, emptyText: viewModel.$emptyText, row: row))
        let preview = Pager(viewModel.$preview).padded(horizontal: 2)
        super.init(
            viewModel: viewModel,
            content: SidePane(list, pane: preview, minimumWidth: Self.previewWidth, onLayout: viewModel.previewShown))
        titleBar.status = viewModel.header.status
        position = model.position
        on(.clear, when: { viewModel.canClear }, perform: viewModel.clearPressed)
        on(.showChanges.hinted("decide"), when: { viewModel.needsDecision }, perform: { viewModel.onRoute?(.changes) })
        on(.sync.hinted("log in"), when: { viewModel.needsPassword }, perform: viewModel.syncPressed)
        onMovement(perform: model.move)
        on(.open, when: { viewModel.hasTarget }, perform: viewModel.openPressed)
        ownActions(self)
        on(.search, perform: viewModel.searchPressed)
        on(.mark, when: { viewModel.hasTarget }, perform: viewModel.markPressed)
        on(.markAll, when: { viewModel.hasTarget }, perform: viewModel.markAllPressed)
        addItemActions(viewModel)
        on(.sync, perform: viewModel.syncPressed)
        guard isTab else { return }
        add(.onAppear(viewModel.offerDrafts))
        titleBar.tabs = viewModel.header.tabs
        let other = viewModel.section.other
        on(.switchTab.hinted(other.title.lowercased())) { viewModel.sectionChosen(other) }
        for section in Section.allCases { on(section.action) { viewModel.sectionChosen(section) } }
        let places: [(Action, Route)] = [
            (.showAccounts, .accounts), (.showAuthors, .authors), (.showChanges, .changes),
            (.showComments, .comments(on: nil)), (.showSettings, .settings),
        ]
        for (action, route) in places { on(action) { viewModel.onRoute?(route) } }
    }
}

final class PostsScreen: ItemListScreen {
    init(_ viewModel: PostsViewModel) {
        super.init(viewModel, isTab: !viewModel.isByAuthor) { row in
            let line = viewModel.line(for: row)
            return StandardRow(line).withIcon(line).withColumns(line)
        } ownActions: { screen in
            screen.addPostActions(viewModel)
            guard !viewModel.isByAuthor else { return }
            screen.on(.new, hintedWhen: { viewModel.canAdd }, perform: viewModel.newPressed)
            screen.on(.sort, perform: viewModel.sortPressed)
        }
    }
}

final class TodosScreen: ItemListScreen {
    init(_ viewModel: TodosViewModel) {
        super.init(viewModel) { row in
            let line = viewModel.line(for: row)
            return (line.icon.isEmpty ? StandardRow(line) : StandardRow(line).withIcon(line)).withSwitch(line)
                .withColumns(line)
        } ownActions: { screen in
            screen.addTodoActions(viewModel)
            screen.on(.new, hintedWhen: { viewModel.canAdd }, perform: viewModel.newPressed)
            screen.on(.newInForm, perform: viewModel.newInFormPressed)
            screen.on(.chooseView, perform: viewModel.chooseViewPressed)
            screen.on(.nextView) { viewModel.stepView(by: 1) }
            screen.on(.previousView) { viewModel.stepView(by: -1) }
        }
    }
}

/// Content under a line that takes a row only while it says something.
private struct Bannered: View {
    let banner: Observable<[Span]>
    let content: any View

    func draw(on surface: Surface) {
        let spans = surface.watch(banner)
        guard !spans.isEmpty, surface.height > 2 else { return content.draw(on: surface) }
        surface.inset(horizontal: 1).write(spans)
        content.draw(on: surface.region(y: surface.height > 12 ? 2 : 1))
    }
}
