import Foundation

/// A folder that lasts as long as this object does.
public final class TemporaryFolder: Sendable {
    public let path: String

    public init() throws {
        path = NSTemporaryDirectory() + "postern-test-" + UUID().uuidString
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(atPath: path)
    }

    /// Writes a file in the folder and returns its path.
    @discardableResult
    public func write(_ name: String, _ bytes: some Sequence<UInt8>) throws -> String {
        try Data(bytes).write(to: URL(fileURLWithPath: "\(path)/\(name)"))
        return "\(path)/\(name)"
    }

    /// The names of the files, at any depth, that hold `text`.
    public func files(holding text: String) throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: path).filter {
            FileManager.default.contents(atPath: "\(path)/\($0)")?.range(of: Data(text.utf8)) != nil
        }
    }
}
