import PosternKit
import PosternModel
import PosternViewModels

/// The actions that a list and a detail screen share.
extension Screen {
    /// Declares an action that is offered only where it can work. Elsewhere its key still answers, by saying why not.
    func on(
        _ action: Action, when isAvailable: @escaping @MainActor () -> Bool = { true },
        hintedWhen isHinted: @escaping @MainActor () -> Bool, perform handler: @escaping @MainActor () -> Void
    ) {
        on(action, when: { isAvailable() && isHinted() }, perform: handler)
        on(action.hinted(nil), when: isAvailable, perform: handler)
    }

    func addUndo(_ viewModel: WorkspaceViewModel) {
        on(.undo, perform: viewModel.undoPressed)
        on(.redo, perform: viewModel.redoPressed)
    }

    func addItemActions<Content>(_ viewModel: ItemViewModel<Content>, editHint: String? = nil) {
        let hasTarget: @MainActor () -> Bool = { viewModel.hasTarget }
        on(
            .edit.hinted(editHint), when: hasTarget, hintedWhen: { viewModel.isWritable },
            perform: { viewModel.editPressed() })
        on(.editOutside, when: hasTarget) { viewModel.editPressed(isOutside: true) }
        on(.delete, when: hasTarget, perform: viewModel.deletePressed)
        on(.moveToAccount, when: { viewModel.canMove }, perform: viewModel.movePressed)
        addUndo(viewModel)
    }

    func addPostActions(_ viewModel: ItemViewModel<PostContent>) {
        let hasTarget: @MainActor () -> Bool = { viewModel.hasTarget }
        on(.star, when: hasTarget, perform: viewModel.starPressed)
        on(.toggleRead, when: hasTarget, perform: viewModel.toggleReadPressed)
        on(.publish, when: hasTarget, perform: viewModel.publishPressed)
        on(.makeTodo, when: hasTarget, perform: viewModel.makeTodoPressed)
    }

    func addTodoActions(_ viewModel: ItemViewModel<TodoContent>) {
        let hasTarget: @MainActor () -> Bool = { viewModel.hasTarget }
        on(.tick, when: hasTarget, hintedWhen: { viewModel.isWritable }, perform: viewModel.tickPressed)
        on(.postpone, when: hasTarget, perform: viewModel.postponePressed)
        on(.newSubtask, when: hasTarget, perform: viewModel.newSubtaskPressed)
    }
}
