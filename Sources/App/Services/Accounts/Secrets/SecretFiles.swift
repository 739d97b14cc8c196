import FoundationEssentials
import PosternModel
import PosternStore
import PosternSync

/// How a later run gets an account's secret.
struct SecretRecord: Codable, Sendable {
    let kind: Secret.Kind
    var isInKeyring: Bool = false
    var passwordCommand: String?
    /// The secret itself: a token when there is no keyring, or a password if the person insisted.
    var value: String?
}

/// Records in files that only their owner can read, one for each account or feed.
struct SecretFiles: Sendable {
    let folder: String

    func path(for owner: some SecretOwner) -> String { "\(folder)/\(owner.secretKey).json" }

    func save(_ record: SecretRecord, for owner: some SecretOwner) throws {
        try PrivateFiles.replace(path(for: owner), with: JSONEncoder().encode(record))
    }

    func record(for owner: some SecretOwner) throws -> SecretRecord? {
        let path = path(for: owner)
        guard FileManager.default.fileExists(atPath: path) else { return nil }
        do {
            return try JSONDecoder().decode(SecretRecord.self, from: Data(contentsOf: URL(filePath: path)))
        } catch {
            throw AccountError.unreadableSecrets(path: path)
        }
    }

    func remove(for owner: some SecretOwner) throws {
        guard FileManager.default.fileExists(atPath: path(for: owner)) else { return }
        try FileManager.default.removeItem(atPath: path(for: owner))
    }
}
