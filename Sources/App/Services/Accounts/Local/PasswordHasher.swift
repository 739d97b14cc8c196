import CSodium

/// Argon2id, by libsodium. A hash names its own salt and cost, so old ones still verify when the cost is raised.
public struct PasswordHasher: Sendable {
    /// 64 MiB and two passes.
    public static let standard: PasswordHasher = PasswordHasher(
        passes: crypto_pwhash_argon2id_opslimit_interactive(), memory: crypto_pwhash_argon2id_memlimit_interactive())

    /// The least that Argon2id allows. It protects nothing; it keeps tests quick.
    public static let weakest: PasswordHasher = PasswordHasher(
        passes: crypto_pwhash_argon2id_opslimit_min(), memory: crypto_pwhash_argon2id_memlimit_min())

    private let passes: Int
    private let memory: Int

    @concurrent
    func hash(_ password: String) async throws -> String {
        var hash = [CChar](repeating: 0, count: crypto_pwhash_argon2id_strbytes())
        guard sodium_init() >= 0,
            crypto_pwhash_argon2id_str(&hash, password, UInt64(password.utf8.count), UInt64(passes), memory) == 0
        else { throw AccountError.outOfMemory }
        return String(decoding: hash.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    @concurrent
    func verify(_ password: String, against hash: String) async -> Bool {
        sodium_init() >= 0 && crypto_pwhash_argon2id_str_verify(hash, password, UInt64(password.utf8.count)) == 0
    }
}
