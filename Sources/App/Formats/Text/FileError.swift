import PosternPlatform

/// Why a file cannot be read.
public enum FileError: Error, Hashable, CustomStringConvertible {
    case unreadable(path: String, reason: String)
    case invalid(path: String, place: String, problem: String)
    case unknownEncoding(String)
    case wrongEncoding(path: String, place: TextPosition, encoding: String)
    case tooLong(path: String)

    init(path: String, errno code: Int32) {
        self = .unreadable(path: path, reason: String(cString: strerror(code)))
    }

    public var description: String {
        switch self {
        case .unreadable(let path, let reason):
            "Cannot read \(path): \(reason). Check the path and its permissions."
        case .invalid(let path, let place, let problem):
            "\(path), \(place): \(problem). Correct the file and try again."
        case .unknownEncoding(let name):
            "There is no encoding called “\(name.excerpt(limit: 40))”. Run iconv --list to see the names."
        case .wrongEncoding(let path, let place, let encoding):
            "\(path), \(place): the text is not \(encoding). Name the file's encoding with --encoding."
        case .tooLong(let path):
            "\(path) is longer than a text may be, which is \(TextFile.itemByteLimit >> 20) MB."
        }
    }
}
