internal import CLinux

/// What only Linux has, or has under a name of its own.
package enum Platform {
    /// `F_OFD_SETLK`, the `fcntl` command for a lock that belongs to one opening of a file and not to the process.
    package static let setOpenFileLock: Int32 = 37
    /// `POSIX_SPAWN_SETSID`, the `posix_spawn` flag that starts the child in a session of its own.
    package static let spawnInNewSession: Int32 = 0x80
    /// The program that opens a link in the person's browser.
    package static let linkOpener: String = "xdg-open"

    /// The editor for someone who has chosen none.
    package static var defaultEditor: String { access("/usr/bin/editor", X_OK) == 0 ? "editor" : "vi" }

    /// Makes all threads share two pools of memory. With one each, what a thread has freed is of no use to the others.
    package static func shareMemoryAmongThreads() { mallopt(M_ARENA_MAX, 2) }

    /// Opens a non-blocking descriptor that becomes readable whenever the file's times are set.
    ///
    /// - Returns: The descriptor, or -1 with `errno` set.
    package static func openTouchWatch(on path: String) -> Int32 {
        let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        guard descriptor >= 0, inotify_add_watch(descriptor, path, UInt32(IN_ATTRIB)) < 0 else { return descriptor }
        return abandon(descriptor)
    }

    /// Opens a descriptor that is readable while `watched` is readable or has hung up, and that never hangs up itself.
    ///
    /// - Returns: The descriptor, or -1 with `errno` set.
    package static func openReadWatch(on watched: Int32) -> Int32 {
        let descriptor = epoll_create1(Int32(EPOLL_CLOEXEC))
        var event = epoll_event(events: EPOLLIN.rawValue, data: epoll_data_t())
        guard descriptor >= 0, epoll_ctl(descriptor, EPOLL_CTL_ADD, watched, &event) < 0 else { return descriptor }
        return abandon(descriptor)
    }

    /// Closes a descriptor that could not be set up, and keeps the reason in `errno`.
    private static func abandon(_ descriptor: Int32) -> Int32 {
        let reason = errno
        close(descriptor)
        errno = reason
        return -1
    }
}
