import FoundationEssentials
import PosternModel
import PosternStore
import PosternSync

/// Secrets in files that only their owner can read, one for each account.
struct SecretFiles: Sendable {
    let folder: String

    func path(for account: AccountID) -> String { "\(folder)/\(account.rawValue).json" }

    func save(_ secret: Secret, for account: AccountID) throws {
        try PrivateFiles.replace(path(for: account), with: JSONEncoder().encode(secret))
    }

    func secret(for account: AccountID) throws -> Secret? {
        let path = path(for: account)
        guard FileManager.default.fileExists(atPath: path) else { return nil }
        do {
            return try JSONDecoder().decode(Secret.self, from: Data(contentsOf: URL(filePath: path)))
        } catch {
            throw AccountError.unreadableSecrets(path: path)
        }
    }

    func remove(for account: AccountID) throws {
        guard FileManager.default.fileExists(atPath: path(for: account)) else { return }
        try FileManager.default.removeItem(atPath: path(for: account))
    }
}
