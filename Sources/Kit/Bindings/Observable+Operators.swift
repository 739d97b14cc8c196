extension Observable {
    /// An observable that holds `transform` of this one's value.
    public func map<Result: Equatable>(_ transform: @escaping @MainActor (Value) -> Result) -> Observable<Result> {
        let result = Observable<Result>(transform(value))
        result.upstream = [observe { [weak result] in result?.publish(transform($0)) }]
        return result
    }

    /// An observable that holds `transform` of the latest values of this one and `other`.
    public func combine<Other: Equatable, Result: Equatable>(
        _ other: Observable<Other>, _ transform: @escaping @MainActor (Value, Other) -> Result
    ) -> Observable<Result> {
        let result = Observable<Result>(transform(value, other.value))
        result.upstream = [
            observe { [weak result] in result?.publish(transform($0, other.value)) },
            other.observe { [weak result] in result?.publish(transform(self.value, $0)) },
        ]
        return result
    }

    /// Keeps a property of `target` equal to this value, without keeping `target` alive.
    public func bind<Target: AnyObject>(
        to target: Target, _ keyPath: ReferenceWritableKeyPath<Target, Value>
    ) -> Subscription {
        observe { [weak target] in target?[keyPath: keyPath] = $0 }
    }
}
