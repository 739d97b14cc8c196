import PosternPlatform
import PosternText

/// Standard output and standard error. All text passes through here, and reaches them with control codes made inert.
@MainActor
final class Console {
    private static let bufferSize: Int = 1 << 16

    private var buffer: [UInt8] = []
    private var progressWidth: Int = 0

    /// Prints a result.
    func print(_ text: String, terminator: String = "\n") throws {
        try write(text.escapingControlCodes + terminator)
    }

    /// Prints a file's text as it is. Only for formats that have their own way to escape control codes.
    func write(_ text: String) throws {
        buffer += text.utf8
        if buffer.count >= Self.bufferSize { try flush() }
    }

    /// Tells the person something, on standard error.
    func say(_ message: String, terminator: String = "\n") {
        // With standard error gone there is nowhere left to report to.
        _ = Self.send(Array((message.escapingControlCodes + terminator).utf8), to: STDERR_FILENO)
    }

    /// Shows how far some work is, in place of the last such line, if standard error is a terminal. Empty clears it.
    func showProgress(_ message: String) {
        guard isatty(STDERR_FILENO) == 1 else { return }
        let blank = String(repeating: " ", count: progressWidth)
        _ = Self.send(Array("\r\(blank)\r\(message.escapingControlCodes)".utf8), to: STDERR_FILENO)
        progressWidth = message.count
    }

    func flush() throws {
        defer { buffer.removeAll(keepingCapacity: true) }
        guard let code = Self.send(buffer, to: STDOUT_FILENO) else { return }
        throw code == EPIPE ? ReaderLeft() : Failure("Cannot write the output: \(String(cString: strerror(code))).")
    }

    /// - Returns: The error number, if not everything could be written.
    private static func send(_ bytes: [UInt8], to descriptor: Int32) -> Int32? {
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { PosternPlatform.write(descriptor, $0.baseAddress, $0.count) }
            if count < 0 && errno != EINTR { return errno }
            rest = rest.dropFirst(max(count, 0))
        }
        return nil
    }
}

/// The program that was reading the output has had enough, as `head` does. That is no failure.
struct ReaderLeft: Error {}
