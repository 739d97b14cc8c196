import PosternKit
import PosternViewModels
import PosternWording

extension Screen {
    func addFieldActions(_ fields: TodoFieldActions) {
        let hasTarget: @MainActor () -> Bool = { fields.hasTarget }
        onlyWhile(hasTarget) {
            on(.setStart, perform: fields.startPressed)
            on(.remind, perform: fields.remindPressed)
            on(.setPriority, perform: fields.priorityPressed)
            on(.changeTags, perform: fields.tagsPressed)
            on(.setList, perform: fields.listPressed)
        }
    }
}
