import CICal
import FoundationEssentials
import PosternModel
import Synchronization

/// libical fills in its table of zones, and each zone's changes, at first use. Every call about zones holds this.
private let zoneLock: Mutex<Void> = Mutex(())

/// A zone as libical holds it.
///
/// Safe to share: the pointer is used only under `zoneLock`.
final class LibraryZone: @unchecked Sendable {
    private let pointer: OpaquePointer
    private let isOwned: Bool

    init?(location: String) {
        var found: OpaquePointer?
        zoneLock.withLock { _ in found = postern_icaltimezone_get_builtin_timezone(location) }
        guard let pointer = found else { return nil }
        self.pointer = pointer
        isOwned = false
    }

    init?(definition: String) {
        guard let component = postern_icalparser_parse_string(definition) else { return nil }
        guard let pointer = postern_icaltimezone_new(), postern_icaltimezone_set_component(pointer, component) != 0
        else {
            postern_icalcomponent_free(component)
            return nil
        }
        self.pointer = pointer
        isOwned = true
    }

    deinit {
        if isOwned { postern_icaltimezone_free(pointer) }
    }

    func offset(at date: Date) -> Int {
        zoneLock.withLock { _ in
            Int(postern_icaltimezone_get_utc_offset_of_utc_time(pointer, icaltimetype(WallTime(date))))
        }
    }
}
