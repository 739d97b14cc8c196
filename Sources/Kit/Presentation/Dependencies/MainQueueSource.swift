import Dispatch
import PosternPlatform

/// Calls a handler on the main actor whenever something happens, for as long as the source is kept.
package final class MainQueueSource {
    private let source: any DispatchSourceProtocol

    /// Fires whenever `descriptor` can be read, or has hung up.
    ///
    /// Dispatch on Linux uses freed memory when a descriptor that it watches hangs up, as a closing terminal does.
    /// So it is given a stand-in, unless the system has none to spare.
    package convenience init(reading descriptor: Int32, handler: @escaping @MainActor () -> Void) {
        let watch = Platform.openReadWatch(on: descriptor)
        let source = DispatchSource.makeReadSource(fileDescriptor: watch >= 0 ? watch : descriptor, queue: .main)
        if watch >= 0 { source.setCancelHandler { close(watch) } }
        self.init(source, handler: handler)
    }

    /// Fires after a delay. `Task.sleep` would start Dispatch's thread pool, whose monitor then wakes the process
    /// every second for good.
    package convenience init(afterMilliseconds delay: Int, repeats: Bool, handler: @escaping @MainActor () -> Void) {
        let timer = DispatchSource.makeTimerSource(queue: .main)
        let interval: DispatchTimeInterval = repeats ? .milliseconds(delay) : .never
        // A long wait must count the time that the computer sleeps; a short one must not mind the clock being set.
        if delay >= 60_000 {
            timer.schedule(wallDeadline: .now() + .milliseconds(delay), repeating: interval)
        } else {
            timer.schedule(deadline: .now() + .milliseconds(delay), repeating: interval)
        }
        self.init(timer, handler: handler)
    }

    /// Fires once, when the wall clock reaches `moment`.
    convenience init(at moment: DispatchWallTime, handler: @escaping @MainActor () -> Void) {
        let timer = DispatchSource.makeTimerSource(queue: .main)
        timer.schedule(wallDeadline: moment)
        self.init(timer, handler: handler)
    }

    private init(_ source: any DispatchSourceProtocol, handler: @escaping @MainActor () -> Void) {
        self.source = source
        source.setEventHandler { MainActor.assumeIsolated(handler) }
        source.activate()
    }

    deinit {
        source.cancel()
    }
}
