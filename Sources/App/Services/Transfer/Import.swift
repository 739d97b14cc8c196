import PosternFiles
import PosternModel
import PosternStore

/// Brings a file into the store: all of it, or nothing.
public struct Import: Sendable {
    public struct Outcome: Sendable {
        public let report: ImportReport
        /// Sentences about what the file holds and Postern does not.
        public let notes: [String]
    }

    private static let progressStep: Int = 2000

    private let file: ImportFile
    private let account: Account?
    private let others: [Account]

    /// - Parameters:
    ///   - account: Nil for that of the feeds, which is made if there is none.
    ///   - others: Accounts that may hold the file's items already. See `Importer`.
    public init(_ file: ImportFile, into account: Account?, beside others: [Account] = []) {
        self.file = file
        self.account = account
        self.others = others
    }

    /// - Parameter progress: Told now and then, on the store's thread, how many records have been read.
    public func run(in store: Store, progress: @escaping @Sendable (Int) -> Void = { _ in }) async throws -> Outcome {
        try await store.write { transaction in
            let account = try self.account ?? transaction.feedAccount()
            var importer = Importer(into: account, beside: others, in: transaction)
            var posts = MarkdownPosts(into: account, beside: others, in: transaction)
            var count = 0
            let notes = try file.read { record in
                try importer.add(record)
                count += 1
                if count.isMultiple(of: Self.progressStep) { progress(count) }
            } placing: { entry in
                try posts.item(of: entry)
            }
            try importer.finish(zone: file.zone)
            return Outcome(report: importer.report, notes: notes + posts.notes)
        }
    }
}
