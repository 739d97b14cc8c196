import PosternKit
import PosternViewModels
import PosternWording

extension UndoActions {
    func declareKeys(on screen: Screen) {
        screen.on(.undo, perform: undoPressed)
        screen.on(.redo, perform: redoPressed)
    }
}

extension ItemActions {
    func declareKeys(on screen: Screen, hintsEditWhen isHinted: @escaping @MainActor () -> Bool = { false }) {
        let hasTarget: @MainActor () -> Bool = { self.hasTarget }
        screen.on(.edit.hinted("edit"), when: hasTarget, hintedWhen: isHinted, perform: editPressed)
        screen.on(.editOutside, when: hasTarget, perform: editOutsidePressed)
        screen.on(.delete, when: hasTarget, perform: deletePressed)
        screen.on(.showHistory, when: hasTarget, perform: historyPressed)
        screen.on(.moveToAccount, when: { self.canMove }, perform: movePressed)
    }
}

extension LinkActions {
    func declareKeys(on screen: Screen) {
        screen.on(.openLink, when: { self.hasLinks }, perform: openPressed)
        screen.on(.copyLink, when: { self.hasLinks }, perform: copyPressed)
        let hasNumberedLinks: @MainActor () -> Bool = { self.hasNumberedLinks }
        screen.onKey(of: .openNumberedLink, when: hasNumberedLinks) { key in
            guard case .character(let digit) = key, digit.isNumber else { return self.numberTyped("") }
            self.numberTyped(String(digit))
        }
    }
}

extension OpenItem {
    func declareKeys(on screen: Screen) {
        screen.on(.nextItem, when: { self.hasNeighbors }, perform: nextPressed)
        screen.on(.previousItem, when: { self.hasNeighbors }, perform: previousPressed)
    }
}
