import PosternModel
import PosternSystem

/// The system keyring, reached through `secret-tool`. Secrets travel on its standard input and output.
public struct Keyring: Sendable {
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    let environment: [String: String]
    private let attributes: [String]
    private let service: String
    private let timeout: Duration

    /// - Parameters:
    ///   - folder: Where the accounts are stored, which keeps the entries of two homes apart.
    ///   - timeout: A keyring that hangs, or waits for someone to unlock it, is given up on after this.
    public init(service: String, folder: String, environment: [String: String], timeout: Duration = .seconds(5)) {
        self.service = service
        self.environment = environment
        self.timeout = timeout
        attributes = ["service", service, "folder", folder]
    }

    /// Why the keyring cannot be used; nil if it answers.
    public func problem() async -> String? {
        do {
            _ = try await run(["lookup"], account: "none")
            return nil
        } catch {
            return String(describing: error)
        }
    }

    func save(_ value: String, for owner: some SecretOwner) async throws {
        let outcome = try await run(
            ["store", "--label=\(service): \(owner.name)"], account: owner.secretKey, input: value)
        guard outcome.status == 0 else {
            throw Failure(description: "secret-tool ended with status \(outcome.status).")
        }
    }

    /// Nil also when the keyring is locked, which `secret-tool` does not tell apart.
    func value(for owner: some SecretOwner) async throws -> String? {
        let outcome = try await run(["lookup"], account: owner.secretKey)
        return outcome.status == 0 ? outcome.output : nil
    }

    func remove(for owner: some SecretOwner) async throws {
        _ = try await run(["clear"], account: owner.secretKey)
    }

    private func run(_ verb: [String], account: String, input: String = "") async throws -> Subprocess.Outcome {
        var tool = Subprocess(["secret-tool"] + verb + attributes + ["account", account], environment: environment)
        tool.input = input
        tool.timeout = timeout
        let outcome = try await tool.run()
        let complaint = outcome.messages.trimmed
        guard outcome.status == 0 || complaint.isEmpty else { throw Failure(description: complaint + ".") }
        return outcome
    }
}
