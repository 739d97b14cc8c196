import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Undo and redo, for any screen from which items are changed.
@MainActor
public final class UndoActions {
    public typealias Needs = HasUndo

    private weak var host: ViewModel?
    private let undo: UndoService
    private let didRevert: @MainActor (UndoService.Step) -> Void

    /// - Parameter didRevert: Called once a step has been undone or redone, for a list to show where.
    init(host: ViewModel, needs: any Needs, didRevert: @escaping @MainActor (UndoService.Step) -> Void = { _ in }) {
        self.host = host
        self.didRevert = didRevert
        undo = needs.undo
    }

    public func undoPressed() { go(.undo, verb: "Undo", doing: "Undoing", done: "Undid") }

    public func redoPressed() { go(.redo, verb: "Redo", doing: "Redoing", done: "Redid") }

    private func go(_ direction: UndoService.Direction, verb: String, doing: String, done: String) {
        guard let host else { return }
        host.runChange(doing, count: undo.sizeOfNextStep(direction)) { [undo, didRevert] progress in
            let outcome = try await undo.go(direction, progress: progress) { step in
                await host.confirm(verb, "this step (\(step.name))", on: step.site)
            }
            switch outcome {
            case .noStep: host.showStatus("Nothing to \(verb.lowercased()).")
            case .declined: break
            case .whole(let step):
                didRevert(step)
                host.showStatus("\(done): \(step.name).")
            case .superseded(let step):
                host.showStatus("Kept as it is, since it has been changed again after: \(step.name).")
            case .partial(let step):
                didRevert(step)
                host.showStatus("\(done): \(step.name), but for what has been changed again since.")
            }
        }
    }
}

extension KeyMap {
    /// A remark about a change, followed by how to take it back.
    func undoable(_ remark: String) -> String { "\(remark) Press \(name(of: .undo)) to undo." }
}
