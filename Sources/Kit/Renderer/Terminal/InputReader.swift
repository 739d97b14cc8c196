import PosternPlatform
import PosternPresentation

/// Reads a terminal and decodes it, for as long as the reader lives. It wakes only when there is input.
@MainActor
final class InputReader {
    /// A paste is given this many milliseconds to go on, so that a slow link cannot turn its tail into keys.
    private static let pastePatience = 3000

    private let descriptor: Int32
    private let escapeDelay: Int
    private let onInput: @MainActor ([InputEvent]) -> Void
    private var decoder: InputDecoder
    private var bytes = [UInt8](repeating: 0, count: 4096)
    private var watcher: MainQueueSource?
    private var timeout: MainQueueSource?

    init(
        descriptor: Int32, escapeDelay: Int, decoder: InputDecoder = InputDecoder(),
        onInput: @escaping @MainActor ([InputEvent]) -> Void
    ) {
        self.decoder = decoder
        self.descriptor = descriptor
        self.escapeDelay = escapeDelay
        self.onInput = onInput
        watcher = MainQueueSource(reading: descriptor) { [weak self] in self?.readAvailable() }
    }

    /// The descriptor is shared with the shell and so stays blocking; asking first keeps a read from hanging.
    private var isReadable: Bool {
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        return poll(&request, 1, 0) > 0
    }

    private func readAvailable() {
        guard isReadable else { return }
        let count = read(descriptor, &bytes, bytes.count)
        if count < 0, errno == EINTR || errno == EAGAIN { return }
        timeout = nil
        guard count > 0 else {
            watcher = nil
            return onInput([.end(signal: SIGHUP)])
        }
        let events = decoder.decode(bytes[..<count])
        if decoder.isWaiting { flush(afterMilliseconds: decoder.isInPaste ? Self.pastePatience : escapeDelay) }
        if !events.isEmpty { onInput(events) }
    }

    private func flush(afterMilliseconds delay: Int) {
        timeout = MainQueueSource(afterMilliseconds: delay, repeats: false) { [weak self] in
            // If the main actor was busy, the rest may have come in time and still be unread.
            guard let self, !isReadable else { return }
            onInput(decoder.flush())
        }
    }
}
