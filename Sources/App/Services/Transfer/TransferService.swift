import PosternFiles
import PosternModel
import PosternPresentation
import PosternStore

/// Importing files and exporting to them.
public struct TransferService: Sendable {
    let store: Store
    let clock: any WallClock

    /// Brings in all of a file, or nothing.
    ///
    /// - Parameters:
    ///   - account: Nil for that of the feeds.
    ///   - others: Accounts that may hold the file's items already.
    ///   - progress: Told now and then, on the store's thread, how many records have been read.
    public func importFile(
        _ file: ImportFile, into account: Account?, beside others: [Account],
        progress: @escaping @Sendable (Int) -> Void
    ) async throws -> Import.Outcome {
        try await Import(file, into: account, beside: others).run(in: store, progress: progress)
    }

    /// Hands the text of a file to `output`, a piece at a time.
    public func export(
        _ kinds: Set<ItemKind>, of accounts: [Account], as format: FileFormat,
        to output: @escaping (String) throws -> Void
    ) throws {
        try store.read { try Export(format, of: accounts, kinds: kinds, zone: clock.zone).write(from: $0, to: output) }
    }
}
