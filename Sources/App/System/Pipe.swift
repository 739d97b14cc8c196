import PosternPlatform

/// A pipe that never blocks, so neither a child that writes too much nor a daemon that keeps it open can hang us.
final class Pipe {
    let readEnd: Int32
    private(set) var writeEnd: Int32

    init(for program: String) throws {
        var ends: [Int32] = [0, 0]
        guard pipe(&ends) == 0 else {
            throw Subprocess.Failure.notStarted(program: program, reason: String(cString: strerror(errno)).lowercased())
        }
        readEnd = ends[0]
        writeEnd = ends[1]
        for end in ends {
            _ = fcntl(end, F_SETFD, FD_CLOEXEC)
            _ = fcntl(end, F_SETFL, O_NONBLOCK)
        }
    }

    deinit {
        close(readEnd)
        if writeEnd >= 0 { close(writeEnd) }
    }

    /// Writes all that the reader will get.
    func fill(with text: String) {
        write(writeEnd, text, text.utf8.count)
        close(writeEnd)
        writeEnd = -1
    }

    func drain() -> String {
        var bytes = [UInt8](repeating: 0, count: 1 << 16)
        let count = read(readEnd, &bytes, bytes.count)
        return String(decoding: bytes.prefix(max(count, 0)), as: UTF8.self)
    }
}
