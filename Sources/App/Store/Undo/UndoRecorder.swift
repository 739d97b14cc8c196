/// Records changes to items, and reverts them.
public struct UndoRecorder {
    let transaction: Transaction

    /// Runs `body`, and returns with its result the changes to items that it made.
    public func recording<Value>(_ body: () throws -> Value) rethrows -> (value: Value, changes: [Change]) {
        transaction.recordedChanges = []
        defer { transaction.recordedChanges = nil }
        let value = try body()
        return (value, transaction.recordedChanges ?? [])
    }

    /// Undoes changes, as a new edit of only their fields. One that was not yet sent thereby leaves the outbox.
    ///
    /// - Returns: Whether all was undone. A field that has been changed again since keeps its newer value.
    public func revert(_ changes: [Change]) throws -> Bool {
        var isWhole = true
        try transaction.withOrigin(.undo) {
            for change in changes.reversed() where try !change.revert(in: transaction) { isWhole = false }
        }
        return isWhole
    }

    func record(_ makeChange: @autoclosure () -> Change) {
        guard let count = transaction.recordedChanges?.count else { return }
        let change = makeChange()
        if count > 0, transaction.recordedChanges?[count - 1].absorb(change) == true { return }
        transaction.recordedChanges?.append(change)
    }

    func withoutRecording(_ body: () throws -> Void) rethrows {
        let recorded = transaction.recordedChanges
        transaction.recordedChanges = nil
        defer { transaction.recordedChanges = recorded }
        try body()
    }
}
