import Dispatch
import PosternPlatform

/// Tells a screen, with no polling, that some process has committed a write. It watches for as long as it is kept.
///
/// Writers touch a file of their own after they commit: a watch on the WAL would fire before the commit is visible.
@MainActor
public final class ChangeWatcher {
    private let source: any DispatchSourceRead

    public init(store: Store, onChange: @escaping @MainActor () -> Void) throws {
        let path = Self.path(in: store.folder)
        try PrivateFiles.create(path)
        let events = Platform.openTouchWatch(on: path)
        guard events >= 0 else {
            let reason = String(cString: strerror(errno)).lowercased()
            throw StoreError.systemLimit(path: path, detail: "it cannot be watched (\(reason))")
        }
        source = DispatchSource.makeReadSource(fileDescriptor: events, queue: .main)
        source.setEventHandler {
            var buffer = [UInt8](repeating: 0, count: 4096)
            while read(events, &buffer, buffer.count) > 0 {}
            MainActor.assumeIsolated(onChange)
        }
        source.setCancelHandler { close(events) }
        source.activate()
    }

    isolated deinit {
        source.cancel()
    }

    /// The file is missing only when nobody has ever watched, so a failure needs no report.
    nonisolated static func announce(in folder: String) {
        utimes(path(in: folder), nil)
    }

    private nonisolated static func path(in folder: String) -> String { folder + "/changed" }
}
