/// A feed's address or a site's, as a person types or pastes it.
public struct FeedAddress: Hashable, Sendable {
    /// No case repeats what was typed, which may hold a password.
    public enum Problem: Error, Hashable, CustomStringConvertible {
        case malformed
        case unknownScheme

        public var description: String {
            switch self {
            case .malformed: "That is not a web address. Write it like blog.example or https://blog.example/feed."
            case .unknownScheme: "Postern fetches feeds only over https and http."
            }
        }
    }

    public let url: HTTPURL
    /// What stood before an `@` in the address.
    public let user: String?
    public let password: String?

    /// No scheme means https, except on loopback, where it means http. So does `feed://`.
    public init(_ typed: String) throws(Problem) {
        var rest = typed.trimmed.trimmingPrefix("feed:").trimmingPrefix("//")
        var scheme: String?
        if let separator = rest.firstRange(of: "://"), rest[..<separator.lowerBound].allSatisfy(\.isLetter) {
            scheme = rest[..<separator.lowerBound].lowercased()
            guard scheme == "http" || scheme == "https" else { throw .unknownScheme }
            rest = rest[separator.upperBound...]
        }
        var login: [String] = []
        if let at = rest.prefix(while: { !"/?#".contains($0) }).lastIndex(of: "@") {
            login = rest[..<at].split(separator: ":", maxSplits: 1).map { String($0).percentDecoded }
            rest = rest[at...].dropFirst()
        }
        let isLoopback = HTTPURL("http://\(rest)")?.origin.isLoopback ?? false
        guard let url = HTTPURL("\(scheme ?? (isLoopback ? "http" : "https"))://\(rest)") else { throw .malformed }
        self.url = url
        user = login.first
        password = login.dropFirst().first
    }
}
