import CSodium

/// What a person keeps on paper in case they forget a local password: 100 random bits, as `7KQ2M-…`.
struct RecoveryCode {
    /// Crockford's base 32, which leaves out the letters that look like digits.
    private static let alphabet: [Character] = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
    private static let lookalikes: [Character: Character] = ["O": "0", "I": "1", "L": "1"]

    /// The characters alone, which is what is hashed.
    let characters: String

    static func random() throws -> RecoveryCode {
        guard sodium_init() >= 0 else { throw AccountError.outOfMemory }
        return RecoveryCode(typed: String((0..<20).map { _ in alphabet[Int(randombytes_uniform(32))] }))
    }

    /// Forgives case, spaces, dashes and look-alike letters.
    init(typed text: String) {
        characters = String(text.uppercased().map { Self.lookalikes[$0] ?? $0 }.filter(Self.alphabet.contains))
    }

    var printed: String {
        stride(from: 0, to: characters.count, by: 5).map { characters.dropFirst($0).prefix(5) }.joined(separator: "-")
    }
}
