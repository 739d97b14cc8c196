import FoundationEssentials

/// A body that is never copied whole, so that a mapped file of any size can be sent.
public struct StreamedBody: Hashable, Sendable {
    public let contents: Data
    /// Told, on the transfer's thread, how many bytes have been handed to the connection.
    public let progress: @Sendable (Int) -> Void

    public init(_ contents: Data, progress: @escaping @Sendable (Int) -> Void) {
        self.contents = contents
        self.progress = progress
    }

    public static func == (left: StreamedBody, right: StreamedBody) -> Bool { left.contents == right.contents }

    public func hash(into hasher: inout Hasher) { hasher.combine(contents.count) }
}
