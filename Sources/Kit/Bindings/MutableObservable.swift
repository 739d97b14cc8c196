/// An observable whose owner can set it. Hand it out typed as `Observable` to keep it read-only.
public final class MutableObservable<Value: Equatable>: Observable<Value> {
    /// The current value. Setting a different one calls the observers.
    public override var value: Value {
        get { super.value }
        set { publish(newValue) }
    }

    /// Gives `other` this value, then copies each change of either one to the other.
    ///
    /// A change crosses the binding once and nothing comes back while it does, so the pair cannot loop, whatever
    /// their observers do. An observer that amends an arriving value therefore amends its own side only.
    public func bindBothWays(to other: MutableObservable<Value>) -> Subscription {
        var isCopying = true
        func copy(to target: MutableObservable<Value>) -> @MainActor (Value) -> Void {
            { value in
                guard !isCopying else { return }
                isCopying = true
                target.value = value
                isCopying = false
            }
        }
        other.value = value
        let directions = [observe(copy(to: other)), other.observe(copy(to: self))]
        isCopying = false
        return Subscription(retaining: directions)
    }
}
