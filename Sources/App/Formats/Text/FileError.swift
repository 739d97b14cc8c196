import PosternPlatform

/// Why a file cannot be imported.
public enum FileError: Error, Hashable, CustomStringConvertible {
    case unreadable(path: String, reason: String)
    case invalid(path: String, place: String, problem: String)

    init(path: String, errno code: Int32) {
        self = .unreadable(path: path, reason: String(cString: strerror(code)))
    }

    public var description: String {
        switch self {
        case .unreadable(let path, let reason):
            "Cannot read \(path): \(reason). Check the path and its permissions."
        case .invalid(let path, let place, let problem):
            "\(path), \(place): \(problem). Correct the file and try again."
        }
    }
}
