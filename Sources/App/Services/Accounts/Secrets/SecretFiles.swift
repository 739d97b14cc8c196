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

/// Records in files that only their owner can read, one for each account.
struct SecretFiles: Sendable {
    let folder: String

    func path(for account: AccountID) -> String { "\(folder)/\(account.rawValue).json" }

    func save(_ record: SecretRecord, for account: AccountID) throws {
        try PrivateFiles.replace(path(for: account), with: JSONEncoder().encode(record))
    }

    func record(for account: AccountID) throws -> SecretRecord? {
        let path = path(for: account)
        guard FileManager.default.fileExists(atPath: path) else { return nil }
        do {
            return try JSONDecoder().decode(SecretRecord.self, from: Data(contentsOf: URL(filePath: path)))
        } catch {
            throw AccountError.unreadableSecrets(path: path)
        }
    }

    func remove(for account: AccountID) throws {
        guard FileManager.default.fileExists(atPath: path(for: account)) else { return }
        try FileManager.default.removeItem(atPath: path(for: account))
    }
}
