import PosternBindings
import PosternPresentation
import PosternRenderer

/// Keeps what was noted while drawing one frame: the observables read, whose changes it reports for as long as it
/// lives, and the places that can be clicked.
@MainActor
package final class FrameWatcher {
    private let onChange: @MainActor () -> Void
    private let subscriptions = SubscriptionBag()
    private var targets: [(canvas: Canvas, handler: @MainActor (Point) -> Action?)] = []

    package init(onChange: @escaping @MainActor () -> Void) {
        self.onChange = onChange
    }

    package func watch<Value>(_ observable: Observable<Value>) -> Value {
        observable.observeChanges { [onChange] _ in onChange() }.store(in: subscriptions)
        return observable.value
    }

    func addTarget(_ canvas: Canvas, handler: @escaping @MainActor (Point) -> Action?) {
        targets.append((canvas, handler))
    }

    /// Tells the target that was drawn last at `point`, and returns the action that it asks for.
    package func click(at point: Point) -> Action? {
        for (canvas, handler) in targets.reversed() {
            if let local = canvas.locate(point) { return handler(local) }
        }
        return nil
    }
}
