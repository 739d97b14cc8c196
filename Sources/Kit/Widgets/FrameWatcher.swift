import PosternBindings

/// Reports a change to any observable that was read while drawing one frame, for as long as the watcher lives.
@MainActor
package final class FrameWatcher {
    private let onChange: @MainActor () -> Void
    private let subscriptions = SubscriptionBag()

    package init(onChange: @escaping @MainActor () -> Void) {
        self.onChange = onChange
    }

    package func watch<Value>(_ observable: Observable<Value>) -> Value {
        let drawn = observable.value
        observable.observe { [onChange] in if $0 != drawn { onChange() } }.store(in: subscriptions)
        return drawn
    }
}
