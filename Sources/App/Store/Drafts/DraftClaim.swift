import PosternModel
import PosternPlatform

/// Says that a draft is open in this window, so that no other takes it for one that a crash left behind.
/// The system frees it if its holder dies.
public final class DraftClaim {
    private let file: Int32
    private let offset: Int

    /// Fails if another holds the draft. Where no lock can be had at all, writing goes on without one.
    public init?(_ draft: Draft, in store: Store) {
        var fingerprint = Fingerprint()
        fingerprint.add(.text(draft.id))
        // Each draft has a byte of one empty file, so there is nothing to clear away afterwards.
        offset = Int(fingerprint.value % UInt128(Int.max))
        file = open("\(store.folder)/drafts.lock", O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        if !lock(as: F_WRLCK), errno == EAGAIN || errno == EACCES { return nil }
    }

    deinit {
        // A child that is being started shares the file for a moment, so closing it is not enough.
        _ = lock(as: F_UNLCK)
        close(file)
    }

    private func lock(as kind: Int32) -> Bool {
        var range = flock(l_type: Int16(kind), l_whence: Int16(SEEK_SET), l_start: offset, l_len: 1, l_pid: 0)
        return fcntl(file, Platform.setOpenFileLock, &range) == 0
    }
}
