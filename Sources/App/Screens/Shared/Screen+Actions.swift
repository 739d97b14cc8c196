import PosternKit
import PosternModel
import PosternViewModels
import PosternWording

/// The keys of the objects that several view models own.
extension Screen {
    /// Declares an action that is hinted only where it can work. Elsewhere its key still answers, by saying why not.
    func on(
        _ action: Action, when isAvailable: @escaping @MainActor () -> Bool = { true },
        hintedWhen isHinted: @escaping @MainActor () -> Bool, perform handler: @escaping @MainActor () -> Void
    ) {
        on(action, when: { isAvailable() && isHinted() }, perform: handler)
        on(action.hinted(nil), when: isAvailable, perform: handler)
    }

    func addUndo(_ undo: UndoActions) {
        on(.undo, perform: undo.undoPressed)
        on(.redo, perform: undo.redoPressed)
    }

    func addItemActions<Content>(
        _ actions: ItemActions<Content>, hintsEditWhen isHinted: @escaping @MainActor () -> Bool = { false }
    ) {
        let hasTarget: @MainActor () -> Bool = { actions.hasTarget }
        on(.edit.hinted("edit"), when: hasTarget, hintedWhen: isHinted, perform: actions.editPressed)
        on(.editOutside, when: hasTarget, perform: actions.editOutsidePressed)
        on(.delete, when: hasTarget, perform: actions.deletePressed)
        on(.showHistory, when: hasTarget, perform: actions.historyPressed)
        on(.moveToAccount, when: { actions.canMove }, perform: actions.movePressed)
    }

    func addPostActions(_ actions: PostActions) {
        let hasTarget: @MainActor () -> Bool = { actions.common.hasTarget }
        on(.star, when: hasTarget, perform: actions.starPressed)
        on(.toggleRead, when: hasTarget, perform: actions.toggleReadPressed)
        on(.publish, when: hasTarget, perform: actions.publishPressed)
        on(.makeTodo, when: hasTarget, perform: actions.makeTodoPressed)
    }

    func addTodoActions(_ actions: TodoActions, isWritable: @escaping @MainActor () -> Bool) {
        let hasTarget: @MainActor () -> Bool = { actions.common.hasTarget }
        on(.tick, when: hasTarget, hintedWhen: isWritable, perform: actions.tickPressed)
        on(.postpone, when: hasTarget, perform: actions.postponePressed)
        on(.skip, when: hasTarget, perform: actions.series.skipPressed)
        on(.catchUp, when: hasTarget, perform: actions.series.catchUpPressed)
        on(.newSubtask, when: hasTarget, perform: actions.newSubtaskPressed)
    }

    func addLinkActions(_ links: LinkActions) {
        on(.openLink, when: { links.hasLinks }, perform: links.openPressed)
        on(.copyLink, when: { links.hasLinks }, perform: links.copyPressed)
        let hasNumberedLinks: @MainActor () -> Bool = { links.hasNumberedLinks }
        onKey(of: .openNumberedLink, when: hasNumberedLinks) { key in
            guard case .character(let digit) = key, digit.isNumber else { return links.numberTyped("") }
            links.numberTyped(String(digit))
        }
    }

    func addStepping<Row>(_ item: OpenItem<Row>) {
        on(.nextItem, when: { item.hasNeighbors }, perform: item.nextPressed)
        on(.previousItem, when: { item.hasNeighbors }, perform: item.previousPressed)
    }

    /// Pages through a pane, while the keys for moving stay with its list.
    func addScrolling(of pane: Pager, when isAvailable: @escaping @MainActor () -> Bool) {
        on(.scrollOn, when: isAvailable) { pane.move(.pageDown) }
        on(.scrollBack, when: isAvailable) { pane.move(.pageUp) }
    }

    func addSearchAndMarks<Row>(_ browser: ListBrowser<Row>) {
        on(.search, perform: browser.searchPressed)
        on(.mark, when: { browser.hasTarget }, perform: browser.markPressed)
        on(.markAll, when: { browser.hasTarget }, perform: browser.markAllPressed)
    }

    /// The keys that are hinted first while a sync needs the person.
    func addUrgentActions(_ actions: WorkspaceActions) {
        on(.showChanges.hinted("decide"), when: { actions.needsDecision }, perform: actions.changesPressed)
        on(.showTrash.hinted("see trash"), when: { actions.needsLookAtTrash }, perform: actions.trashPressed)
        on(.sync.hinted("log in"), when: { actions.needsPassword }, perform: actions.syncPressed)
    }

    /// Makes this one of the two screens that Postern opens on, from which all others are reached.
    func addTabs(_ tabs: Observable<[Tab]>, actions: WorkspaceActions) {
        titleBar.tabs = tabs
        add(.onAppear(actions.screenAppeared))

        let other = actions.section.other
        on(.switchTab.hinted(other.title.lowercased())) { actions.sectionChosen(other) }
        for section in Section.allCases {
            on(section.action) { actions.sectionChosen(section) }
        }
        on(.showAccounts, perform: actions.accountsPressed)
        on(.showAuthors, perform: actions.authorsPressed)
        on(.showChanges, perform: actions.changesPressed)
        on(.showComments, perform: actions.moderationPressed)
        on(.showTrash, perform: actions.trashPressed)
        on(.showSettings, perform: actions.settingsPressed)
    }
}
