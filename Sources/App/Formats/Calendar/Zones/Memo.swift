import Synchronization

/// Remembers what is costly to make, by name. A file can name any number of things, so it forgets when it is full.
final class Memo<Value: Sendable>: Sendable {
    private let values: Mutex<[String: Value]> = Mutex([:])
    private let limit: Int = 1000

    func value(for name: String, make: () -> Value) -> Value {
        if let known = values.withLock({ $0[name] }) { return known }
        let value = make()
        values.withLock {
            if $0.count >= limit { $0 = [:] }
            $0.updateValue(value, forKey: name)
        }
        return value
    }
}
