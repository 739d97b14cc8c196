import PosternStore

/// A read that has not been made yet. A screen observes it, and a command reads it once.
public struct Query<Value: Sendable>: Sendable {
    let store: ObservedStore
    let read: @Sendable (Reader) throws -> Value

    /// Reads once, off the main actor.
    @MainActor
    public func fetch() async throws -> Value { try await store.base.readTracked(read).value }

    /// Reads once, on this thread. It is for commands, which have no screen to hold up.
    public func readNow() throws -> Value { try store.base.read(read) }
}

extension Query where Value: Equatable {
    /// Reads off the main actor, and again whenever any process changes a table that was read.
    /// A value equal to the last is dropped.
    ///
    /// - Parameter transform: Turns a new value into what is shown, also off the main actor.
    @MainActor
    public func observe<Shown: Sendable>(
        as transform: @escaping @Sendable (Value) -> Shown, onChange: @escaping @MainActor (Shown) -> Void,
        onFailure: @escaping @MainActor (any Error) -> Void
    ) -> QueryObservation {
        let observation = observation(after: nil, as: transform, onChange: onChange, onFailure: onFailure)
        observation.readAgain()
        return observation
    }

    /// As `observe`, but the first value is read at once, on the main actor. The first frame cannot be drawn without it.
    @MainActor
    func observeFromNow(
        onChange: @escaping @MainActor (Value) -> Void, onFailure: @escaping @MainActor (any Error) -> Void
    ) throws -> QueryObservation {
        let first = try store.base.readTrackedNow(read)
        onChange(first.value)
        return observation(after: first, as: { $0 }, onChange: onChange, onFailure: onFailure)
    }

    @MainActor
    private func observation<Shown: Sendable>(
        after first: (value: Value, reads: ReadSet)?, as transform: @escaping @Sendable (Value) -> Shown,
        onChange: @escaping @MainActor (Shown) -> Void, onFailure: @escaping @MainActor (any Error) -> Void
    ) -> QueryObservation {
        var last = first?.value
        return store.addObservation(reads: first?.reads) { [base = store.base, read] in
            do {
                let (change, reads) = try await base.readTracked { [last] reader -> (Value, Shown)? in
                    let value = try read(reader)
                    return last == .some(value) ? nil : (value, transform(value))
                }
                if let (value, shown) = change, !Task.isCancelled {
                    last = value
                    onChange(shown)
                }
                return reads
            } catch {
                // The next value is handed over even if it is the old one, to take the failure's place.
                last = nil
                if !Task.isCancelled { onFailure(error) }
                return nil
            }
        }
    }
}
