import PosternBindings
import PosternPresentation
import PosternWidgets

/// The screens of an application, each with the coordinator that showed it.
///
/// Every change goes through ``change(_:)``, which is what keeps life cycles and the coordinator tree in step.
@MainActor
final class ScreenStack {
    struct Entry: Equatable {
        let screen: Screen
        let owner: Coordinator
        var isModal = false

        nonisolated static func == (lhs: Entry, rhs: Entry) -> Bool { lhs.screen === rhs.screen }
    }

    /// Bottom first.
    @Observed private(set) var entries: [Entry] = []
    /// Called after each change, once screens have been told of it.
    var onChange: @MainActor () -> Void = {}

    private var visible: Screen?

    var top: Screen? { entries.last?.screen }

    func change(_ edit: (inout [Entry]) -> Void) {
        let before = entries
        var after = before
        edit(&after)
        entries = after

        // A behaviour may navigate in any of these calls, so each step reads the stack afresh.
        if let covered = visible, covered !== top {
            visible = nil
            covered.notify(.didDisappear)
        }
        for entry in before.reversed() where !after.contains(entry) { entry.screen.notify(.willClose) }
        if visible !== top {
            visible = top
            visible?.notify(.willAppear)
        }
        onChange()
    }

    /// Draws the top screen and, if that is modal, those that show behind it.
    func draw(on surface: Surface, keyMap: KeyMap) {
        let entries = surface.watch($entries)
        for entry in entries[(entries.lastIndex { !$0.isModal } ?? 0)...] {
            let surface = entry == entries.last ? surface : surface.dimmed()
            guard entry.isModal else {
                entry.screen.draw(on: surface, keyMap: keyMap)
                continue
            }
            surface.canvas.hideCursor()
            let panel = surface.centered(
                width: max(surface.width * 3 / 4, 60), height: max(surface.height * 3 / 4, 16))
            entry.screen.draw(on: panel.drawPanel(), keyMap: keyMap)
        }
    }
}
