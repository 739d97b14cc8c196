import PosternModel
import Synchronization

/// The accounts that are logged in until this process ends, because the person chose not to stay logged in.
final class SessionLogins: Sendable {
    private let storage: Mutex<Set<AccountID>>

    init(_ accounts: Set<AccountID> = []) {
        storage = Mutex(accounts)
    }

    var accounts: Set<AccountID> {
        get { storage.withLock { $0 } }
        set { storage.withLock { $0 = newValue } }
    }
}
