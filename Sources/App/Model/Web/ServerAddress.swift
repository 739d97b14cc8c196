/// A server as a person types it: `Blog.Example/site/`, `localhost:3000`, `::1`.
public struct ServerAddress: Hashable, Sendable, CustomStringConvertible {
    /// No case repeats what was typed, which may hold a password.
    public enum Problem: Error, Hashable, CustomStringConvertible {
        case malformed
        case unknownScheme
        case holdsCredentials

        public var description: String {
            switch self {
            case .malformed:
                "That is not a server address. Write it like blog.example or https://blog.example:8443/site."
            case .unknownScheme: "A server address starts with https:// or http://, or with the host name."
            case .holdsCredentials: "Leave the user and password out of the server address, and give them separately."
            }
        }
    }

    /// With no trailing slash, query or fragment.
    public let url: HTTPURL

    /// No scheme means https, except on loopback, where it means http.
    public init(_ typed: String) throws(Problem) {
        var rest = typed.trimmed[...]
        var scheme: String?
        if let separator = rest.firstRange(of: "://"), rest[..<separator.lowerBound].allSatisfy(\.isLetter) {
            scheme = rest[..<separator.lowerBound].lowercased()
            guard scheme == "http" || scheme == "https" else { throw .unknownScheme }
            rest = rest[separator.upperBound...]
        }
        let authority = rest.prefix { !"/?#".contains($0) }
        guard !authority.contains("@") else { throw .holdsCredentials }
        var path = rest[authority.endIndex...].prefix { !"?#".contains($0) }
        while path.hasSuffix("/") { path.removeLast() }
        let isBareIPv6 = !authority.hasPrefix("[") && authority.count { $0 == ":" } > 1
        let location = (isBareIPv6 ? "[\(authority)]" : String(authority)) + path
        let isLoopback = HTTPURL("http://\(location)")?.origin.isLoopback ?? false
        guard let url = HTTPURL("\(scheme ?? (isLoopback ? "http" : "https"))://\(location)") else { throw .malformed }
        self.url = url
    }

    /// The normal form, for `Connection.server`.
    public var description: String { url.description }

    /// The host, with its port if it has one.
    public var host: String { url.origin.name }

    public var isLoopback: Bool { url.origin.isLoopback }

    /// Whether using it needs `Connection.allowsPlainHTTP`.
    public var needsPlainHTTPConsent: Bool { !url.origin.isSecure && !isLoopback }
}
