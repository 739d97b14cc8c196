/// Makes a property observable: its owner sets `name`, and others watch the read-only `$name`.
///
///     @Observed public private(set) var unreadCount: Int = 0
@MainActor
@propertyWrapper
public struct Observed<Value: Equatable> {
    private let storage: MutableObservable<Value>

    public init(wrappedValue: Value) {
        storage = MutableObservable(wrappedValue)
    }

    public var wrappedValue: Value {
        get { storage.value }
        nonmutating set { storage.value = newValue }
    }

    /// The read-only face, reached as `$name`.
    public var projectedValue: Observable<Value> { storage }
}
