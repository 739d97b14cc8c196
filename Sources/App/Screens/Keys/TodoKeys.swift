import PosternKit
import PosternViewModels
import PosternWording

extension TodoActions {
    func declareKeys(on screen: Screen, isWritable: @escaping @MainActor () -> Bool) {
        let hasTarget: @MainActor () -> Bool = { self.common.hasTarget }
        screen.on(.tick, when: hasTarget, hintedWhen: isWritable, perform: tickPressed)
        screen.on(.postpone, when: hasTarget, perform: postponePressed)
        screen.on(.skip, when: hasTarget, perform: series.skipPressed)
        screen.on(.catchUp, when: hasTarget, perform: series.catchUpPressed)
        screen.on(.newSubtask, when: hasTarget, perform: newSubtaskPressed)
    }
}

extension TodoFieldActions {
    func declareKeys(on screen: Screen) {
        let hasTarget: @MainActor () -> Bool = { self.hasTarget }
        screen.onlyWhile(hasTarget) {
            screen.on(.setStart, perform: startPressed)
            screen.on(.remind, perform: remindPressed)
            screen.on(.setPriority, perform: priorityPressed)
            screen.on(.changeTags, perform: tagsPressed)
            screen.on(.setList, perform: listPressed)
        }
    }
}
