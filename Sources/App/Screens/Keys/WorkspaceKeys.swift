import PosternKit
import PosternViewModels
import PosternWording

extension WorkspaceActions {
    /// The keys that are hinted first while a sync needs the person.
    func declareUrgentKeys(on screen: Screen) {
        screen.on(.showChanges.hinted("decide"), when: { self.needsDecision }, perform: changesPressed)
        screen.on(.showTrash.hinted("see trash"), when: { self.needsLookAtTrash }, perform: trashPressed)
        screen.on(.sync.hinted("log in"), when: { self.needsPassword }, perform: syncPressed)
    }

    /// Makes it one of the two screens that Postern opens on, from which all others are reached.
    func declareKeys(on screen: Screen, tabs: Observable<[Tab]>) {
        screen.titleBar.tabs = tabs
        screen.add(.onAppear(screenAppeared))

        let other = section.other
        screen.on(.switchTab.hinted(other.title.lowercased())) { self.sectionChosen(other) }
        for section in Section.allCases {
            screen.on(section.action) { self.sectionChosen(section) }
        }
        screen.on(.showAccounts, perform: accountsPressed)
        screen.on(.showAuthors, perform: authorsPressed)
        screen.on(.showChanges, perform: changesPressed)
        screen.on(.showComments, perform: moderationPressed)
        screen.on(.showTrash, perform: trashPressed)
        screen.on(.showSettings, perform: settingsPressed)
    }
}
