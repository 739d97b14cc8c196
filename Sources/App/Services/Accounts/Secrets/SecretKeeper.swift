import PosternModel
import PosternSync
import Synchronization

/// Decides where each secret goes: to the keyring if it can, and a real password to a file only on request.
final class SecretKeeper: Sendable {
    private let keyring: Keyring
    private let files: SecretFiles
    /// The secrets that no later run can get.
    private let unsaved: Mutex<[String: Secret]> = Mutex([:])
    /// What password commands have printed, so that each runs once.
    private let printed: Mutex<[String: Secret]> = Mutex([:])

    init(keyring: Keyring, folder: String) {
        self.keyring = keyring
        files = SecretFiles(folder: folder)
    }

    /// - Returns: What the person should know, if the secret did not go where they would expect.
    func keep(_ secret: Secret, for owner: some SecretOwner, as request: LoginRequest) async throws -> String? {
        unsaved.withLock { $0[owner.secretKey] = secret }
        guard request.stays else {
            _ = try await discardSaved(for: owner)
            return nil
        }
        var record = SecretRecord(kind: secret.kind, passwordCommand: request.passwordCommand)
        var notice: String?
        if secret.kind == .password, request.passwordCommand != nil {
            _ = try await discardSaved(for: owner)
            printed.withLock { $0[owner.secretKey] = secret }
        } else {
            do {
                try await keyring.save(secret.value, for: owner)
                record.isInKeyring = true
            } catch {
                let cause = "The keyring cannot be used. \(error)"
                guard secret.kind == .token || request.allowsInsecureStorage else {
                    try files.remove(for: owner)
                    return "\(cause) The password is kept only until Postern ends. To keep it, log in with a password "
                        + "command (--password-command) or allow a plain file (--insecure-storage). "
                        + "The login form has both under Advanced."
                }
                record.value = secret.value
                notice =
                    "\(cause) The \(secret.kind.rawValue) is in \(files.path(for: owner)), which only you can read."
            }
        }
        try files.save(record, for: owner)
        unsaved.withLock { $0[owner.secretKey] = nil }
        return notice
    }

    /// Whether its secret will be gone when Postern ends.
    func isUnsaved(for owner: some SecretOwner) -> Bool { unsaved.withLock { $0[owner.secretKey] != nil } }

    /// Writes a secret that is only in memory to a file that only its owner can read.
    ///
    /// - Returns: The file, or nil if there is no such secret.
    func saveInFile(for owner: some SecretOwner) throws -> String? {
        guard let secret = unsaved.withLock({ $0[owner.secretKey] }) else { return nil }
        var record = SecretRecord(kind: secret.kind, passwordCommand: nil)
        record.value = secret.value
        try files.save(record, for: owner)
        unsaved.withLock { $0[owner.secretKey] = nil }
        return files.path(for: owner)
    }

    /// - Parameter mayPrompt: Whether a password command may use the terminal.
    func secret(for owner: some SecretOwner, mayPrompt: Bool) async throws -> Secret? {
        if let secret = unsaved.withLock({ $0[owner.secretKey] }) { return secret }
        guard let record = try files.record(for: owner) else { return nil }
        if record.kind == .password, let command = record.passwordCommand {
            if !owner.needsPassword, let secret = printed.withLock({ $0[owner.secretKey] }) { return secret }
            let secret = Secret(.password, try await password(from: command, mayPrompt: mayPrompt))
            printed.withLock { $0[owner.secretKey] = secret }
            return secret
        }
        guard record.isInKeyring else { return record.value.map { Secret(record.kind, $0) } }
        // A keyring that has gone away is no different from a locked one: the person is asked for their password.
        return (try? await keyring.value(for: owner)).map { Secret(record.kind, $0) }
    }

    /// The token that Postern holds for an account, if its secret is one.
    func token(for owner: some SecretOwner) async throws -> Secret? {
        let kind = try unsaved.withLock { $0[owner.secretKey]?.kind } ?? files.record(for: owner)?.kind
        return kind == .token ? try await secret(for: owner, mayPrompt: false) : nil
    }

    func record(for owner: some SecretOwner) throws -> SecretRecord? { try files.record(for: owner) }

    func password(from command: String, mayPrompt: Bool) async throws -> String {
        try await PasswordCommand(text: command, environment: keyring.environment).password(mayPrompt: mayPrompt)
    }

    /// - Returns: What the person should know, if a copy may remain.
    func forget(_ owner: some SecretOwner) async throws -> String? {
        unsaved.withLock { $0[owner.secretKey] = nil }
        return try await discardSaved(for: owner)
    }

    private func discardSaved(for owner: some SecretOwner) async throws -> String? {
        printed.withLock { $0[owner.secretKey] = nil }
        // A record that cannot be read may have pointed to the keyring.
        let wasInKeyring = Result { try files.record(for: owner) }.map { $0?.isInKeyring == true }
        try files.remove(for: owner)
        if case .success(false) = wasInKeyring { return nil }
        do {
            try await keyring.remove(for: owner)
            return nil
        } catch {
            return "The keyring may still hold the secret of \(owner.name): \(error)"
        }
    }
}
